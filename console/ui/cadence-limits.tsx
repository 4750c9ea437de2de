import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { describeGap } from '../../common/contracts/cadence.js';
import { Button } from '../../common/web/button.js';
import { ChoiceSelect, Select, TextField } from '../../common/web/field.js';
import { formatShortDay } from '../../common/web/time.js';
import { hasEnd, type CadenceDraft } from '../shared/cadence.js';

const GAPS = [30, 60, 90, 120, 180, 240, 360, 480, 720];
const ENDS = {
  never: 'Never',
  until: 'On a day',
  times: 'After some times',
  either: 'Whichever is first',
};

interface CadenceLimitsProps {
  value: CadenceDraft;
  change: (part: Partial<CadenceDraft>) => void;
}

/** A repeat's hours, its end, and the days that it skips. */
export function CadenceLimits({ value, change }: CadenceLimitsProps): ReactNode {
  const gaps = [...new Set([...GAPS, value.everyMinutes])].filter(Boolean).sort((a, b) => a - b);
  const row = 'flex items-end gap-3 *:min-w-0 *:flex-1';
  return (
    <>
      {!value.afterDone && (
        <div className={row}>
          <Select
            label="On each day"
            value={value.everyMinutes}
            onChange={(event) => change({ everyMinutes: Number(event.target.value) })}
          >
            <option value={0}>Once</option>
            {gaps.map((minutes) => (
              <option key={minutes} value={minutes}>
                {describeGap(minutes).replace('every', 'Every')}
              </option>
            ))}
          </Select>
          {value.everyMinutes > 0 && (
            <TextField
              label="Last one by"
              type="time"
              value={value.lastTime}
              onChange={(event) => change({ lastTime: event.target.value })}
            />
          )}
        </div>
      )}
      <div className="grid grid-cols-2 gap-3">
        <ChoiceSelect
          label="Ends"
          options={ENDS}
          value={value.ends}
          onChange={(ends) => change({ ends })}
        />
        {hasEnd(value, 'until') && (
          <TextField
            label="Last day"
            type="date"
            value={value.until}
            onChange={(event) => change({ until: event.target.value })}
          />
        )}
        {hasEnd(value, 'times') && (
          <TextField
            label="How many more"
            inputMode="numeric"
            value={value.times}
            onChange={(event) => change({ times: event.target.value })}
          />
        )}
      </div>
      <SkippedDays value={value} change={change} />
    </>
  );
}

function SkippedDays({ value: { except }, change }: CadenceLimitsProps): ReactNode {
  const [date, setDate] = useState('');

  function skip(): void {
    const others = except.filter(({ first, last }) => first !== date || last !== date);
    const all = [...others, { first: date, last: date }];
    change({ except: all.sort((a, b) => a.first.localeCompare(b.first)) });
    setDate('');
  }

  return (
    <>
      <div className="grid grid-cols-2 items-end gap-3">
        <TextField
          label="Skip a day"
          type="date"
          value={date}
          onChange={(event) => setDate(event.target.value)}
        />
        {date && (
          <Button variant="secondary" onClick={skip}>
            Skip it
          </Button>
        )}
      </div>
      {except.length > 0 && (
        <div className="flex flex-wrap gap-1.5">
          {except.map((days, index) => {
            const name = [...new Set([days.first, days.last])].map(formatShortDay).join(' to ');
            return (
              <Button
                key={index}
                icon={X}
                variant="secondary"
                size="sm"
                aria-label={`Stop skipping ${name}`}
                onClick={() => change({ except: except.filter((each) => each !== days) })}
              >
                {name}
              </Button>
            );
          })}
        </div>
      )}
    </>
  );
}
