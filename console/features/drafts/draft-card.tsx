import { Send } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import type { DraftStatus, DraftView } from '../../../common/contracts/drafts.js';
import { Button } from '../../../common/web/button.js';
import { FieldError } from '../../../common/web/field.js';
import { Card } from '../../ui/card.js';
import { useDecision } from './queries.js';
import { StatusBadge } from './status-badge.js';

const NOTES: Record<DraftStatus, string> = {
  open: 'It goes exactly as you see it here. To change it, tell me by text or in the chat.',
  sending: 'It is on its way.',
  sent: 'It went exactly as you see it here.',
  unknown:
    "I got no answer after handing this over, so it may or may not have gone. I won't send it again: please check whether it arrived.",
  discarded: 'Nothing was sent.',
  expired: 'It waited too long, so nothing was sent. Ask me for a new one.',
};

export function DraftCard({ draft }: { draft: DraftView }): ReactNode {
  const { kind, status, fields, body } = draft;
  const decision = useDecision(draft);
  const isBusy = (which: string): boolean => decision.isPending && decision.variables === which;
  // An edit by text can replace the words just as the pointer comes down on Send.
  const wording = JSON.stringify([fields, body]);
  const [read, setRead] = useState(wording);

  return (
    <Card title={`Your ${kind}`} action={<StatusBadge status={status} />}>
      <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1.5 text-sm">
        {fields.map(({ label, value }) => (
          <Fragment key={label}>
            <dt className="text-muted">{label}</dt>
            <dd dir="auto" className="min-w-0 font-medium wrap-anywhere">
              {value}
            </dd>
          </Fragment>
        ))}
      </dl>
      {body && (
        <p dir="auto" className="mt-4 border-t border-line pt-4 wrap-anywhere whitespace-pre-wrap">
          {body}
        </p>
      )}
      <p role="status" className="mt-4 border-t border-line pt-4 text-sm text-muted">
        {status === 'open' && read !== wording
          ? 'This has changed since you opened it. Please read it again.'
          : NOTES[status]}
      </p>
      <div className="mt-3 empty:hidden">
        <FieldError>{decision.error}</FieldError>
      </div>
      {status === 'open' && (
        <div className="mt-4 flex flex-wrap gap-2">
          {read === wording ? (
            <Button icon={Send} busy={isBusy('send')} onClick={() => decision.mutate('send')}>
              Send
            </Button>
          ) : (
            <Button variant="soft" onClick={() => setRead(wording)}>
              I've read it
            </Button>
          )}
          <Button
            variant="outline"
            busy={isBusy('discard')}
            onClick={() => decision.mutate('discard')}
          >
            Discard
          </Button>
        </div>
      )}
    </Card>
  );
}
