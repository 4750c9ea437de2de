import { Box, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { formatCount } from '../../common/web/count.js';

interface Bar {
  label: string;
  count: number;
  note?: string;
}

/** Counts side by side. The bars only repeat the numbers, so a screen reader is spared them. */
export function BarList({
  bars,
  color = 'primary.main',
}: {
  bars: Bar[];
  color?: string;
}): ReactNode {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  return (
    <Stack
      component="ul"
      spacing={1.25}
      sx={{ m: 0, p: 0, listStyle: 'none', typography: 'body2' }}
    >
      {bars.map(({ label, count, note }) => (
        <li key={label}>
          <Stack direction="row" sx={{ gap: 1, mb: 0.5 }}>
            <Box component="span" sx={{ mr: 'auto' }}>
              {label}
            </Box>{' '}
            <Box component="span" sx={{ fontWeight: 600 }}>
              {formatCount(count)}
            </Box>{' '}
            {note && (
              <Box component="span" sx={{ color: 'text.secondary', width: 40, textAlign: 'right' }}>
                {note}
              </Box>
            )}
          </Stack>
          <Box aria-hidden sx={{ borderRadius: 1, bgcolor: 'action.selected' }}>
            <Box
              sx={{ height: 6, borderRadius: 1, bgcolor: color }}
              style={{ width: `${(100 * count) / most}%` }}
            />
          </Box>
        </li>
      ))}
    </Stack>
  );
}

export function largestFirst(
  counts: Record<string, number>,
  describe: (key: string) => string,
): Bar[] {
  return Object.entries(counts)
    .map(([key, count]) => ({ label: describe(key), count }))
    .sort((first, second) => second.count - first.count);
}
