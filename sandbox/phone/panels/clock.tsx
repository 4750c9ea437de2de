import { SkipForward } from 'lucide-react';
import type { DateTime } from 'luxon';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../common/web/button.js';
import type { PhoneScreen, SkipResult } from '../../control/control-api.js';
import { useCommand } from '../api.js';
import { Problem } from '../problem.js';

const STEPS = [
  { label: '+1 hour', duration: { hours: 1 } },
  { label: '+1 day', duration: { days: 1 } },
];

interface Props {
  number: string;
  screen: PhoneScreen;
  now: DateTime;
  stopped: boolean;
}

export function Clock({ number, screen, now, stopped }: Props): ReactNode {
  const skip = useCommand<{ phone: string }, SkipResult>('clock/next');
  const move = useCommand('clock');
  const [step, setStep] = useState<string | null>(null);
  const moving = skip.isPending || move.isPending;
  const error = skip.error ?? move.error;
  const nothingCame = skip.data?.arrived === false && screen.upcoming.length === 0;

  return (
    <section
      aria-label="Clock"
      className="card flex flex-wrap items-center justify-between gap-x-6 gap-y-4 p-5"
    >
      <div>
        <p className="text-5xl font-semibold tracking-tight tabular-nums">
          {now.toFormat('h:mm')}{' '}
          <span className="-ml-1 text-xl font-medium tracking-normal text-muted">
            {now.toFormat('a')}
          </span>
        </p>
        <p className="mt-1.5 text-sm font-medium">{now.toFormat('cccc, LLLL d')}</p>
        <p className="text-[0.8125rem] text-muted">
          {now.zoneName?.replaceAll('_', ' ')} · {stopped ? 'clock stopped' : 'clock running'}
        </p>
      </div>
      <div className="grid grow grid-cols-2 gap-2 max-sm:order-first max-sm:w-full lg:max-w-72">
        <Button
          icon={SkipForward}
          busy={skip.isPending}
          blocked={moving}
          size="lg"
          className="col-span-2"
          onClick={() => {
            move.reset();
            skip.mutate({ phone: number });
          }}
        >
          Skip to the next text
        </Button>
        {STEPS.map(({ label, duration }) => (
          <Button
            key={label}
            variant="outline"
            busy={move.isPending && step === label}
            blocked={moving}
            onClick={() => {
              skip.reset();
              setStep(label);
              move.mutate({ to: now.plus(duration).toJSDate() });
            }}
          >
            {label}
          </Button>
        ))}
      </div>
      {nothingCame && (
        <p role="status" className="w-full text-sm text-muted">
          No text is coming to this number, so the clock has not moved.
        </p>
      )}
      {error && (
        <div className="w-full">
          <Problem>{error.message}</Problem>
        </div>
      )}
    </section>
  );
}
