import type { ReactNode } from 'react';
import { formatDay, formatTime, type UserClock } from '../../../common/web/time.js';
import type { PhoneScreen } from '../../control/control-api.js';
import { KINDS } from '../kinds.js';
import { ListPanel } from './list-panel.js';

const SHOWN = 4;

function whyNothing({ owner }: PhoneScreen): string {
  if (!owner) return 'Nothing. This number has no account yet.';
  if (owner.optedOut) return 'Nothing. This number opted out, and START opts it back in.';
  return owner.paused ? 'Nothing while check-ins are paused.' : 'Nothing for now.';
}

export function Upcoming({ screen, clock }: { screen: PhoneScreen; clock: UserClock }): ReactNode {
  return (
    <ListPanel title="Coming next" empty={whyNothing(screen)}>
      {screen.upcoming.slice(0, SHOWN).map(({ at, kind, reason }, index) => {
        const { label, Icon } = KINDS[kind];
        const colours = index === 0 ? 'bg-accent-soft text-accent' : 'bg-sunken text-muted';
        return (
          <li key={index}>
            <span
              className={`mt-0.5 grid size-8 shrink-0 place-items-center rounded-full ${colours}`}
            >
              <Icon role="img" aria-label={label} className="size-4" />
            </span>
            <div>
              <p className="font-medium">
                {formatDay(at, clock)} {formatTime(at, clock)}
              </p>
              <p className="text-[0.8125rem] text-muted">{reason}</p>
            </div>
          </li>
        );
      })}
    </ListPanel>
  );
}
