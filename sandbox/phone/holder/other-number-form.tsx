import { useState, type ReactNode } from 'react';
import { Button } from '../../../common/web/button.js';
import { TextField } from '../../../common/web/field.js';
import { Form } from '../../../common/web/form.js';
import { readNumber } from '../numbers.js';
import { Problem } from '../problem.js';

export function OtherNumberForm({ onHold }: { onHold: (number: string) => void }): ReactNode {
  const [text, setText] = useState('');
  const [refused, setRefused] = useState(false);

  function submit(): void {
    const number = readNumber(text);
    setRefused(!number);
    if (number) onHold(number);
  }

  return (
    <Form onSubmit={submit} className="grid gap-4 text-sm">
      <p className="text-muted">
        Hold any phone, to read its verification code or to text as a stranger.
      </p>
      <TextField
        label="Phone number"
        type="tel"

        placeholder="+1 415 555 0123"
        aria-invalid={refused}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      {refused && (
        <Problem>Enter a whole number. Outside the US, start with + and the country code.</Problem>
      )}
      <Button type="submit">Hold this phone</Button>
    </Form>
  );
}
