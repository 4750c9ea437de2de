import {
  Box,
  Card,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableHead,
  TableRow,
} from '@mui/material';
import type { ReactNode } from 'react';
import type { DayFigures } from '../../common/contracts/admin-overview.js';
import { formatShortDay } from '../../common/web/time.js';
import { MEASURES, valueOf } from './measures.js';

/** The charts' figures, for a keyboard, a screen reader or a spreadsheet. */
export function DayTable({ days }: { days: DayFigures[] }): ReactNode {
  return (
    <Card component="details">
      <Box component="summary" sx={{ p: 2.5, typography: 'h2', cursor: 'pointer' }}>
        Day by day, as a table
      </Box>
      <TableContainer tabIndex={0}>
        <Table size="small">
          <TableHead>
            <TableRow>
              <TableCell>Day</TableCell>
              {MEASURES.map(({ title }) => (
                <TableCell key={title} align="right">
                  {title}
                </TableCell>
              ))}
            </TableRow>
          </TableHead>
          <TableBody>
            {days.toReversed().map((day) => (
              <TableRow key={day.day}>
                <TableCell component="th" scope="row">
                  {formatShortDay(day.day)}
                </TableCell>
                {MEASURES.map((measure) => (
                  <TableCell key={measure.title} align="right">
                    {valueOf(measure, [day])}
                  </TableCell>
                ))}
              </TableRow>
            ))}
          </TableBody>
        </Table>
      </TableContainer>
    </Card>
  );
}
