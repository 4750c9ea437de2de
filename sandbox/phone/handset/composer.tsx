import { ArrowUp } from 'lucide-react';
import type { KeyboardEvent, ReactNode, RefObject } from 'react';
import { Form } from '../../../common/web/form.js';
import { Problem } from '../problem.js';
import type { Texting } from './use-texting.js';

interface Props {
  texting: Texting;
  boxRef: RefObject<HTMLTextAreaElement | null>;
}

export function Composer({ texting, boxRef }: Props): ReactNode {
  const { draft, setDraft, send, error } = texting;

  function sendOnEnter(event: KeyboardEvent): void {
    // While an input method is composing, Enter picks a word.
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    send();
  }

  return (
    <Form
      className="grid gap-2 px-3 pt-1 pb-3"
      onSubmit={() => {
        send();
        boxRef.current?.focus();
      }}
    >
      {error && <Problem>Not sent. {error}</Problem>}
      <div className="flex min-w-0 items-end rounded-[1.4rem] border border-line-strong outline-accent has-[textarea:focus]:border-accent has-[textarea:focus]:outline-1">
        <textarea
          ref={boxRef}
          aria-label="Text message"
          placeholder="Text message"
          enterKeyHint="send"
          rows={draft.split('\n').length}
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          onKeyDown={sendOnEnter}
          className="field-sizing-content max-h-32 min-w-0 flex-1 resize-none py-2.5 pl-4 text-base leading-snug outline-none sm:text-[0.9375rem]"
        />
        <button
          aria-label="Send"
          disabled={!draft.trim()}
          className="m-1 grid size-8 shrink-0 place-items-center rounded-full bg-accent text-on-accent transition-colors disabled:cursor-default disabled:bg-sunken disabled:text-muted"
        >
          <ArrowUp className="size-4.5" strokeWidth={2.5} />
        </button>
      </div>
    </Form>
  );
}
