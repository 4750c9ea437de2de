import { Box, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { DayFigures } from '../../common/contracts/admin-overview.js';
import { formatDay } from '../shared/format.js';
import { Panel } from '../shared/parts.js';
import { valueOf, type Measure } from './measures.js';

const HEIGHT = 64;
const BAR_WIDTH = 0.72;

/** A bar for each day. Pointing at one puts its figure in place of the whole period's. */
export function DayChart({ measure, days }: { measure: Measure; days: DayFigures[] }): ReactNode {
  const [pointed, setPointed] = useState<DayFigures | null>(null);
  const most = Math.max(...days.map((day) => measure.over([day]) ?? 0));
  const highest =
    most > 0 ? `The highest is ${measure.format(most)}.` : 'There is nothing to show.';
  return (
    <Panel title={measure.title} note={measure.note}>
      <Typography variant="h1" component="p" sx={{ mt: -1, mb: 1 }}>
        {valueOf(measure, pointed ? [pointed] : days)}{' '}
        <Typography component="span" variant="caption" color="textSecondary">
          {pointed && formatDay(pointed.day)}
        </Typography>
      </Typography>
      <Box
        sx={{
          color: measure.isUnwelcome ? 'error.main' : 'primary.main',
          borderBottom: 1,
          borderColor: 'divider',
        }}
      >
        <svg
          role="img"
          aria-label={`${measure.title} by day. ${highest}`}
          viewBox={`0 0 ${days.length} ${HEIGHT}`}
          preserveAspectRatio="none"
          width="100%"
          height={HEIGHT}
          display="block"
          onPointerLeave={() => setPointed(null)}
        >
          {days.map((day, index) => {
            const height = most > 0 ? (HEIGHT * (measure.over([day]) ?? 0)) / most : 0;
            return (
              <g
                key={day.day}
                onPointerEnter={() => setPointed(day)}
                opacity={pointed && pointed !== day ? 0.4 : 1}
              >
                <rect x={index} width={1} height={HEIGHT} fill="transparent" />
                <rect
                  x={index + (1 - BAR_WIDTH) / 2}
                  y={HEIGHT - height}
                  width={BAR_WIDTH}
                  height={height}
                  fill="currentColor"
                />
              </g>
            );
          })}
        </svg>
      </Box>
      <Stack
        aria-hidden
        direction="row"
        sx={{
          mt: 0.5,
          justifyContent: 'space-between',
          typography: 'caption',
          color: 'text.secondary',
        }}
      >
        <span>{days[0] && formatDay(days[0].day)}</span>
        <span>Today</span>
      </Stack>
    </Panel>
  );
}
