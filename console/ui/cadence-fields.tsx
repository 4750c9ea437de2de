import type { ReactNode } from 'react';
import { describeDayOfMonth, describeNth, LAST_DAY } from '../../common/contracts/cadence.js';
import { LAST } from '../../common/contracts/repeat.js';
import { ChoiceSelect, FieldError, Select, TextField } from '../../common/web/field.js';
import { cadenceProblem, type CadenceDraft } from '../shared/cadence.js';
import { CadenceLimits } from './cadence-limits.js';
import { NumberPicker } from './number-picker.js';
import { Checkbox } from './toggles.js';
import { WeekdayPicker } from './weekday-picker.js';

const UNITS = { day: 'Daily', week: 'Weekly', month: 'Monthly' };
const MONTHLY_BY = { date: 'Dates, like the 15th', weekday: 'Weekdays, like the 2nd Saturday' };
const DAYS_OF_MONTH = Array.from({ length: LAST_DAY }, (_day, index) => ({
  value: index + 1,
  name: `The ${describeDayOfMonth(index + 1)}`,
  short: index + 1 === LAST_DAY ? 'Last' : String(index + 1),
}));
const NTHS = [1, 2, 3, 4, LAST].map((value) => ({
  value,
  name: `The ${describeNth(value)}`,
  short: describeNth(value),
}));

interface CadenceFieldsProps {
  value: CadenceDraft;
  onChange: (value: CadenceDraft) => void;
  /** Offers "Never". */
  optional?: boolean;
  /** Offers only days, weeks and one day of the month. */
  simple?: boolean;
  /** The time of day, which a repeat within the day starts at. */
  time?: string;
}

export function CadenceFields({
  value,
  onChange,
  optional,
  simple,
  time,
}: CadenceFieldsProps): ReactNode {
  const change = (part: Partial<CadenceDraft>): void => onChange({ ...value, ...part });
  const unit = value.afterDone ? null : value.unit;
  const isNthWeekday = unit === 'month' && value.monthlyBy === 'weekday';
  const hasMore = !simple && value.unit !== 'never';
  return (
    <div className="space-y-3">
      <div className="flex gap-3 *:flex-1">
        <ChoiceSelect
          label="Repeat"
          options={optional ? { never: 'Never', ...UNITS } : UNITS}
          value={value.unit}
          onChange={(unit) => change({ unit })}
        />
        {value.unit !== 'never' && (
          <TextField
            label={`Every (${value.unit}s)`}
            inputMode="numeric"
            value={value.every}
            onChange={(event) => change({ every: event.target.value })}
          />
        )}
      </div>
      {hasMore && (
        <Checkbox
          label="Count from when I last did it"
          checked={value.afterDone}
          onChange={(afterDone) => change({ afterDone })}
        />
      )}
      {unit === 'month' && !simple && (
        <ChoiceSelect
          label="Falls on"
          options={MONTHLY_BY}
          value={value.monthlyBy}
          onChange={(monthlyBy) => change({ monthlyBy })}
        />
      )}
      {isNthWeekday && (
        <NumberPicker
          label="Which in the month"
          options={NTHS}
          value={value.nth}
          onChange={(nth) => change({ nth })}
        />
      )}
      {(unit === 'week' || isNthWeekday) && (
        <WeekdayPicker
          label="On these days"
          value={value.weekdays}
          onChange={(weekdays) => change({ weekdays })}
        />
      )}
      {unit === 'month' && simple && (
        <Select
          label="Day of the month"
          value={value.days[0]}
          onChange={(event) => change({ days: [Number(event.target.value)] })}
        >
          {DAYS_OF_MONTH.map((day) => (
            <option key={day.value} value={day.value}>
              {day.name}
            </option>
          ))}
        </Select>
      )}
      {unit === 'month' && !simple && !isNthWeekday && (
        <NumberPicker
          label="Days of the month"
          options={DAYS_OF_MONTH}
          value={value.days}
          onChange={(days) => change({ days })}
        />
      )}
      {hasMore && <CadenceLimits value={value} change={change} />}
      <FieldError>{cadenceProblem(value, time)}</FieldError>
    </div>
  );
}
