import { lazy, Suspense, type ReactNode } from 'react';
import type { DayBarsProps } from './day-bars.js';

// The chart library is large, so it is fetched only once there is a chart to draw.
const DayBars = lazy(() => import('./day-bars.js'));

interface DayChartProps extends DayBarsProps {
  /** Stands for the picture in a screen reader. Give the figures in a table beside it. */
  label: string;
  height: number;
}

/** A bar for each day. */
export function DayChart({ label, height, ...bars }: DayChartProps): ReactNode {
  return (
    <div role="img" aria-label={label} style={{ height }}>
      <Suspense>
        <DayBars {...bars} />
      </Suspense>
    </div>
  );
}
