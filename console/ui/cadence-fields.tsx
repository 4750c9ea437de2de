import type { ReactNode } from 'react';
import { describeDayOfMonth, LAST_DAY } from '../../common/contracts/cadence.js';
import { ChoiceSelect, FieldError, Select, TextField } from '../../common/web/field.js';
import { cadenceProblem, type CadenceDraft } from '../shared/cadence.js';
import { WeekdayPicker } from './weekday-picker.js';

const UNITS = { day: 'Daily', week: 'Weekly', month: 'Monthly' };
const DAYS_OF_MONTH = Array.from({ length: LAST_DAY }, (_day, index) => index + 1);

interface CadenceFieldsProps {
  value: CadenceDraft;
  onChange: (value: CadenceDraft) => void;
  /** Offers "Never". */
  optional?: boolean;
}

export function CadenceFields({ value, onChange, optional }: CadenceFieldsProps): ReactNode {
  const change = (part: Partial<CadenceDraft>): void => onChange({ ...value, ...part });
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
      {value.unit === 'week' && (
        <WeekdayPicker
          label="On these days"
          value={value.weekdays}
          onChange={(weekdays) => change({ weekdays })}
        />
      )}
      {value.unit === 'month' && (
        <Select
          label="Day of the month"
          value={value.day}
          onChange={(event) => change({ day: Number(event.target.value) })}
        >
          {DAYS_OF_MONTH.map((day) => (
            <option key={day} value={day}>
              The {describeDayOfMonth(day)}
            </option>
          ))}
        </Select>
      )}
      <FieldError>{cadenceProblem(value)}</FieldError>
    </div>
  );
}
