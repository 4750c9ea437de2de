import { BatteryFull, Signal, Wifi } from 'lucide-react';
import type { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { Logo } from '../../../common/web/logo.js';
import type { SandboxState } from '../../control/control-api.js';
import { formatNumber } from '../numbers.js';

interface Props {
  state: SandboxState;
  now: DateTime;
  children: ReactNode;
}

/** The phone's body. On a screen that is itself a phone's, only the messaging app is drawn. */
export function Handset({ state, now, children }: Props): ReactNode {
  return (
    <section
      aria-label="Phone"
      className="mx-auto h-[max(24rem,100svh-12rem)] w-full sm:h-[clamp(32rem,100svh-7rem,48rem)] sm:max-w-96 sm:rounded-[3.4rem] sm:bg-bezel sm:p-2.5 sm:shadow-float sm:ring-2 sm:ring-rim md:sticky md:top-6"
    >
      <div className="flex h-full flex-col overflow-hidden rounded-card border-line bg-surface max-sm:border sm:rounded-[2.8rem]">
        <div aria-hidden className="grid grid-cols-3 place-items-center px-3 pt-2.5 max-sm:hidden">
          <span className="text-sm font-semibold tabular-nums">{now.toFormat('h:mm')}</span>
          <span className="h-7 w-24 rounded-full bg-bezel" />
          <span className="flex items-center gap-1.5">
            <Signal className="size-4" strokeWidth={2.5} />
            <Wifi className="size-4" strokeWidth={2.5} />
            <BatteryFull className="size-5" />
          </span>
        </div>
        <div className="flex items-center gap-3 border-b border-line px-4 py-2.5 sm:px-5 sm:py-3">
          <Logo className="size-9" />
          <div>
            <h2 className="leading-tight font-semibold">{state.productName}</h2>
            <p className="text-xs text-muted">{formatNumber(state.assistantNumber)}</p>
          </div>
        </div>
        {children}
        <span
          aria-hidden
          className="mx-auto mb-2 h-1 w-32 shrink-0 rounded-full bg-ink max-sm:hidden"
        />
      </div>
    </section>
  );
}
