import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { DayPicker, type DayPickerProps } from 'react-day-picker';
import { EDITABLE_DAYS, type HabitView } from '../../../../common/contracts/goals.js';
import { buttonClass } from '../../../../common/web/button.js';
import { useMarkDay } from '../changes.js';

const ARROW = buttonClass({ variant: 'ghost', size: 'icon', className: 'aria-disabled:invisible' });
const LOOK = {
  months: 'relative',
  nav: 'absolute top-0 right-0 flex',
  button_previous: ARROW,
  button_next: ARROW,
  chevron: 'fill-current',
  month_caption: 'flex h-10 items-center pl-2 text-sm font-medium',
  month_grid: 'w-full table-fixed',
  weekday: 'h-8 text-xs font-normal text-muted',
  day: 'group p-0.5 text-center',
  day_button:
    'size-9 rounded-full text-sm tabular-nums transition-colors group-data-selected:bg-accent group-data-selected:font-medium group-data-selected:text-on-accent group-data-today:ring-[1.5px] group-data-today:ring-accent hover:bg-line disabled:pointer-events-none disabled:opacity-35',
};

/** The library works in the browser's zone, so a day goes in and out as its midnight there. */
const asDate = (day: string): Date => DateTime.fromISO(day).toJSDate();

/** With "11" and not the library's "11th", so that voice control finds a day by what it shows. */
const LABELS: DayPickerProps['labels'] = {
  labelDayButton: (date, { selected }) =>
    DateTime.fromJSDate(date).toFormat('cccc, LLLL d') + (selected ? ', done' : ''),
};

export function DoneCalendar({ habit, today }: { habit: HabitView; today: string }): ReactNode {
  const mark = useMarkDay(habit.id);
  const last = asDate(today);
  const first = DateTime.fromISO(today).minus({ days: EDITABLE_DAYS }).toJSDate();
  return (
    <DayPicker
      mode="multiple"
      weekStartsOn={1}
      today={last}
      startMonth={first}
      endMonth={last}
      disabled={[{ before: first }, { after: last }]}
      selected={habit.doneDays.map(asDate)}
      onSelect={(_all, date) => {
        const day = DateTime.fromJSDate(date).toFormat('yyyy-MM-dd');
        mark(day, !habit.doneDays.includes(day));
      }}
      labels={LABELS}
      classNames={LOOK}
    />
  );
}
