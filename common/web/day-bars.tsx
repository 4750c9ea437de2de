import type { ReactNode } from 'react';
import {
  Bar,
  BarChart,
  CartesianGrid,
  Rectangle,
  XAxis,
  YAxis,
  type BarShapeProps,
} from 'recharts';
import { formatShortDay } from './time.js';

export interface DayBarsProps {
  /** Oldest first, ending today. Each has a value for each of `series`. */
  days: { date: string; values: number[] }[];
  /** Stacked, from the bottom up. */
  series: { fill: string; stroke?: string; radius?: number }[];
  colors: { text: string; line: string };
  /** The top of a scale to draw. Without one, the highest bar fills the height. */
  scale?: number;
  /** The days between labels. Without it, only the first day and today have one. */
  labelEvery?: number;
  /** The day to set off from the others. */
  highlighted?: number;
  onPoint: (index: number | undefined) => void;
}

export default function DayBars({
  days,
  series,
  colors,
  scale,
  labelEvery = days.length,
  highlighted,
  onPoint,
}: DayBarsProps): ReactNode {
  const today = days.at(-1)?.date;
  const labelled = days.filter(({ date }, index) => index % labelEvery === 0 || date === today);
  const axis = { tickLine: false, tick: { fill: colors.text, fontSize: 12 }, stroke: colors.line };
  const shape = (bar: BarShapeProps): ReactNode => (
    <Rectangle {...bar} opacity={(highlighted ?? bar.index) === bar.index ? 1 : 0.4} />
  );
  return (
    <BarChart
      responsive
      width="100%"
      height="100%"
      data={days}
      margin={{ top: scale ? 8 : 0 }}
      barCategoryGap="13%"
      accessibilityLayer={false}
      onMouseMove={({ activeIndex }) => onPoint(activeIndex ? Number(activeIndex) : undefined)}
      onMouseLeave={() => onPoint(undefined)}
    >
      {scale && <CartesianGrid vertical={false} stroke={colors.line} strokeDasharray="3 3" />}
      <XAxis
        {...axis}
        dataKey="date"
        height={24}
        interval="preserveStartEnd"
        ticks={labelled.map(({ date }) => date)}
        tickFormatter={(date: string) => (date === today ? 'Today' : formatShortDay(date))}
      />
      <YAxis
        {...axis}
        hide={!scale}
        width="auto"
        axisLine={false}
        domain={[0, scale ?? 'dataMax']}
        ticks={scale ? [0, scale] : undefined}
      />
      {series.map((look, index) => (
        <Bar
          key={index}
          {...look}
          dataKey={`values.${index}`}
          stackId="day"
          shape={shape}
          isAnimationActive={false}
        />
      ))}
    </BarChart>
  );
}
