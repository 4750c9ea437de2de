import { clsx } from 'clsx';
import { ChartColumn } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { DayChart } from '../../../common/web/day-chart.js';
import { formatDay } from '../../../common/web/time.js';
import { useProfile } from '../../shared/profile.js';
import { Card } from '../../ui/card.js';
import { EmptyState } from '../../ui/empty-state.js';
import { QueryState } from '../../ui/query-state.js';
import { useProgress, type ProgressDay } from './queries.js';

interface DaysProps {
  days: ProgressDay[];
}

/** Keeps a first finished task from filling the whole height. */
const LEAST_SCALE = 4;
const DAYS_A_WEEK = 7;
// Filled against hollow, so that the two differ by more than colour.
const DONE = { fill: 'var(--color-accent)', radius: 3 };
const MISSED = { fill: 'var(--color-sunken)', stroke: 'var(--color-line-strong)', radius: 3 };

function Totals({ days }: DaysProps): ReactNode {
  const sum = (count: (day: ProgressDay) => number): number =>
    days.reduce((total, day) => total + count(day), 0);
  const totals = [
    { label: 'Done', value: sum(({ done }) => done), look: 'bg-accent' },
    {
      label: 'Repeats missed',
      value: sum(({ missed }) => missed),
      look: 'border border-line-strong bg-sunken',
    },
    { label: 'Active days', value: sum(({ done }) => Math.sign(done)) },
  ];
  return (
    <dl className="flex flex-wrap gap-x-6 gap-y-3 sm:gap-x-10">
      {totals.map(({ label, value, look }) => (
        <div key={label} className="flex flex-col-reverse">
          <dt className="flex items-center gap-1.5 text-xs text-muted sm:text-sm">
            {look && <span className={clsx('size-2.5 rounded-xs', look)} />}
            {label}
          </dt>
          <dd className="text-2xl font-semibold tracking-tight tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Bars({ days }: DaysProps): ReactNode {
  const profile = useProfile();
  const [index, setIndex] = useState<number>();
  const day = index === undefined ? undefined : days[index];
  return (
    <div
      className="mt-4"
      title={day && `${formatDay(day.date, profile)}: ${day.done} done, ${day.missed} missed`}
    >
      <DayChart
        label="Done and missed, by day"
        height={144}
        days={days.map(({ date, done, missed }) => ({ date, values: [done, missed] }))}
        series={[DONE, MISSED]}
        colors={{ text: 'var(--color-muted)', line: 'var(--color-line)' }}
        scale={Math.max(LEAST_SCALE, ...days.map(({ done, missed }) => done + missed))}
        labelEvery={DAYS_A_WEEK}
        onPoint={setIndex}
      />
    </div>
  );
}

/** What the bars show, for a screen reader. */
function Figures({ days }: DaysProps): ReactNode {
  const profile = useProfile();
  return (
    <div className="sr-only">
      <table>
        <caption>Each day on which something was done or missed</caption>
        <thead>
          <tr>
            <th scope="col">Day</th>
            <th scope="col">Done</th>
            <th scope="col">Repeats missed</th>
          </tr>
        </thead>
        <tbody>
          {days.map(({ date, done, missed }) => (
            <tr key={date}>
              <th scope="row">{formatDay(date, profile)}</th>
              <td>{done}</td>
              <td>{missed}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Chart({ days }: DaysProps): ReactNode {
  const eventful = days.filter(({ done, missed }) => done + missed > 0);
  if (eventful.length === 0) {
    return (
      <EmptyState
        icon={ChartColumn}
        title="Nothing to chart yet"
        description="Finish one task, however small, and it shows up here."
      />
    );
  }
  return (
    <>
      <Totals days={days} />
      <Bars days={days} />
      <Figures days={eventful} />
    </>
  );
}

export function ProgressChart(): ReactNode {
  const progress = useProgress();
  return (
    <Card title="Last four weeks">
      <QueryState query={progress} errorTitle="Failed to load your progress">
        {({ days }) => <Chart days={days} />}
      </QueryState>
    </Card>
  );
}
