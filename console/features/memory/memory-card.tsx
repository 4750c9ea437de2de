import { Brain, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { IconButton } from '../../../common/web/button.js';
import { FormDialog } from '../../../common/web/dialog.js';
import { formatDay } from '../../../common/web/time.js';
import { useProfile } from '../../shared/profile.js';
import { Card } from '../../ui/card.js';
import { EmptyState } from '../../ui/empty-state.js';
import { QueryState } from '../../ui/query-state.js';
import { useForget, useMemory, type Remembered } from './queries.js';

interface RowProps {
  item: Remembered;
  caption: string;
  onForget: (item: Remembered) => void;
}

function Row({ item, caption, onForget }: RowProps): ReactNode {
  return (
    <li className="flex items-start gap-2 py-3 first:pt-0 last:pb-0">
      <div className="min-w-0 flex-1">
        <p dir="auto" className="wrap-anywhere whitespace-pre-wrap">
          {item.text}
        </p>
        <p className="mt-0.5 text-sm text-muted">{caption}</p>
      </div>
      <IconButton
        icon={Trash2}
        className="-mr-2"
        aria-label={`Forget ${item.id ? item.text : 'the summary'}`}
        title="Forget"
        onClick={() => onForget(item)}
      />
    </li>
  );
}

export function MemoryCard(): ReactNode {
  const [chosen, setChosen] = useState<Remembered | null>(null);
  const profile = useProfile();
  const memory = useMemory();
  const forget = useForget();

  function close(): void {
    setChosen(null);
    forget.reset();
  }
  const row = (item: Remembered, caption: string): ReactNode => (
    <Row key={item.id} item={item} caption={caption} onForget={setChosen} />
  );

  return (
    <Card title="What I remember" description="So that you don't have to tell me twice.">
      <QueryState query={memory} errorTitle="Failed to load what I remember">
        {({ facts, summary }) =>
          facts.length === 0 && !summary ? (
            <EmptyState
              icon={Brain}
              title="Nothing yet"
              description="Anything I keep about you beyond your tasks, notes and settings is listed here."
            />
          ) : (
            <ul className="divide-y divide-line">
              {facts.map((fact) => row(fact, formatDay(fact.createdAt, profile)))}
              {summary && row({ text: summary }, 'My summary of our earlier conversation')}
            </ul>
          )
        }
      </QueryState>
      {chosen && (
        <FormDialog
          destructive
          onOpenChange={close}
          title={chosen.id ? `Forget “${chosen.text}”?` : 'Forget the summary?'}
          description={
            chosen.id
              ? 'My summary of our conversation goes too, since it may repeat this. Your messages stay in the chat.'
              : 'A new one will cover only what we say from now on. Your messages stay in the chat.'
          }
          label="Forget"
          mutation={forget}
          onSubmit={() => forget.mutate(chosen, { onSuccess: close })}
        />
      )}
    </Card>
  );
}
