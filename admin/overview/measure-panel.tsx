import { Typography, useTheme } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-admin';
import type { DayFigures } from '../../common/contracts/admin-overview.js';
import { DayChart } from '../../common/web/day-chart.js';
import { formatShortDay } from '../../common/web/time.js';
import { Panel } from '../shared/parts.js';
import { valueOf, type Measure } from './measures.js';

/** Pointing at a day's bar puts its figure in place of the whole period's. */
export function MeasurePanel({
  measure,
  days,
}: {
  measure: Measure;
  days: DayFigures[];
}): ReactNode {
  const { palette } = useTheme();
  const [index, setIndex] = useState<number>();
  const pointed = index === undefined ? undefined : days[index];
  const bars = days.map((day) => ({ date: day.day, values: [measure.over([day]) ?? 0] }));
  const most = Math.max(...bars.flatMap(({ values }) => values));
  const highest =
    most > 0 ? `The highest is ${measure.format(most)}.` : 'There is nothing to show.';
  const list = measure.listedAt && (
    <Link to={measure.listedAt} variant="body2" sx={{ flexShrink: 0 }}>
      See them
    </Link>
  );
  return (
    <Panel title={measure.title} note={measure.note} aside={list}>
      <Typography variant="h1" component="p" sx={{ mt: -1, mb: 1 }}>
        {valueOf(measure, pointed ? [pointed] : days)}{' '}
        <Typography component="span" variant="caption" color="textSecondary">
          {pointed && formatShortDay(pointed.day)}
        </Typography>
      </Typography>
      <DayChart
        label={`${measure.title} by day. ${highest}`}
        height={88}
        days={bars}
        series={[{ fill: palette[measure.isUnwelcome ? 'error' : 'primary'].main }]}
        colors={{ text: palette.text.secondary, line: palette.divider }}
        highlighted={index}
        onPoint={setIndex}
      />
    </Panel>
  );
}
