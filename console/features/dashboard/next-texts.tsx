import { clsx } from 'clsx';
import { AlarmClock, MessageCircle, Moon, Repeat2, Sun, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { MessageKind } from '../../../common/contracts/conversations.js';
import { Button } from '../../../common/web/button.js';
import { formatDayAndTime } from '../../../common/web/time.js';
import { useProfile } from '../../shared/profile.js';
import { Card } from '../../ui/card.js';
import { EmptyState } from '../../ui/empty-state.js';
import { QueryState } from '../../ui/query-state.js';
import { PauseSwitch } from './pause-switch.js';
import { useUpcoming, type UpcomingText } from './queries.js';

const SHOWN_AT_FIRST = 4;
const ICONS: Partial<Record<MessageKind, LucideIcon>> = {
  checkin: Sun,
  reminder: AlarmClock,
  followup: Repeat2,
};

function Entry({ text, isNext }: { text: UpcomingText; isNext: boolean }): ReactNode {
  const profile = useProfile();
  const Icon = ICONS[text.kind] ?? MessageCircle;
  return (
    <li className="flex gap-3 text-sm">
      <span
        className={clsx(
          'mt-0.5 grid size-9 shrink-0 place-items-center rounded-full',
          isNext ? 'bg-accent text-on-accent' : 'bg-sunken text-muted',
        )}
      >
        <Icon aria-hidden className="size-4" />
      </span>
      <div className="min-w-0">
        <time dateTime={text.at} className="font-medium">
          {formatDayAndTime(text.at, profile)}
        </time>
        <p className="wrap-anywhere text-muted">{text.reason}</p>
      </div>
    </li>
  );
}

function Timeline({ texts }: { texts: UpcomingText[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  if (texts.length === 0) return <EmptyState icon={Moon} title="No texts in the next 24 hours" />;
  return (
    <>
      <ol className="space-y-3.5">
        {(showsAll ? texts : texts.slice(0, SHOWN_AT_FIRST)).map((text, index) => (
          <Entry key={index} text={text} isNext={index === 0} />
        ))}
      </ol>
      {texts.length > SHOWN_AT_FIRST && (
        <Button
          variant="link"
          size="sm"
          className="mt-1.5 ml-9"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? 'Show fewer' : `Show ${texts.length - SHOWN_AT_FIRST} more`}
        </Button>
      )}
    </>
  );
}

export function NextTexts(): ReactNode {
  const upcoming = useUpcoming();
  const profile = useProfile();
  return (
    <Card
      title="Next texts"
      description="The next 24 hours, if nothing changes."
      className="flex flex-col"
    >
      <div className="mb-4 flex-1">
        <QueryState query={upcoming} errorTitle="Failed to load your next texts">
          {({ items, cutShortAt }) => (
            <>
              {(items.length > 0 || !cutShortAt) && <Timeline texts={items} />}
              {cutShortAt && (
                <p className="mt-3 text-sm text-muted">
                  Your list is too long to look past {formatDayAndTime(cutShortAt, profile)}.
                </p>
              )}
            </>
          )}
        </QueryState>
      </div>
      <div className="border-t border-line pt-4">
        <PauseSwitch />
      </div>
    </Card>
  );
}
