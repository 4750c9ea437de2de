import { ArrowUp } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode, type SyntheticEvent } from 'react';
import { Button } from '../../../common/web/button.js';
import { TextArea } from '../../../common/web/field.js';
import { typedSince } from '../../shared/typed-since.js';
import { useSendMessage } from './queries.js';

export function Composer({ onSend }: { onSend: () => void }): ReactNode {
  const [text, setText] = useState('');
  const send = useSendMessage();

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (send.isPending) return;
    onSend();
    send.mutate(text, { onSuccess: () => setText(typedSince(text)) });
  }

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing) submit(event);
  }

  return (
    <form
      onSubmit={submit}
      className="flex items-start gap-2 border-t border-line p-3 sm:px-6 sm:py-4"
    >
      <TextArea
        label="Message"
        hideLabel
        rows={1}
        className="flex-1 [&_textarea]:field-sizing-content [&_textarea]:max-h-32 [&_textarea]:resize-none"
        placeholder="Write a message"
        enterKeyHint="send"
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={sendOnEnter}
        error={send.error}
      />
      <Button icon={ArrowUp} type="submit" size="icon" aria-label="Send" busy={send.isPending} />
    </form>
  );
}
