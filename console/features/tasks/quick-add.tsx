import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { tasksApi } from '../../../common/contracts/tasks.js';
import { call } from '../../../common/web/api.js';
import { Button } from '../../../common/web/button.js';
import { TextField } from '../../../common/web/field.js';
import { Form } from '../../../common/web/form.js';
import { typedSince } from '../../shared/typed-since.js';
import { useTaskChange } from './changes.js';

export function QuickAdd(): ReactNode {
  const [text, setText] = useState('');
  const add = useTaskChange('Added', (words: string) => call(tasksApi.add, { text: words }));
  const submit = (): void => add.mutate(text, { onSuccess: () => setText(typedSince(text)) });
  return (
    <Form onSubmit={submit} className="flex items-start gap-2">
      <TextField
        label="Add a task"
        hideLabel
        className="flex-1"
        placeholder="Call the dentist tomorrow at 3"
        autoComplete="off"
        enterKeyHint="done"
        value={text}
        onChange={(event) => setText(event.target.value)}
        error={add.error}
      />
      <Button type="submit" busy={add.isPending}>
        {!add.isPending && <Plus aria-hidden className="max-sm:hidden size-4" />}
        Add
      </Button>
    </Form>
  );
}
