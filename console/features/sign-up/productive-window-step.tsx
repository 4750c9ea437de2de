import { Moon, Sun, Sunrise, Sunset } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { TimeRange } from '../../../common/contracts/local-time.js';
import { productiveWindowSchema } from '../../../common/contracts/profile.js';
import { settingsApi } from '../../../common/contracts/settings.js';
import { call } from '../../../common/web/api.js';
import { FieldError, Select } from '../../../common/web/field.js';
import { formatLocalTime } from '../../../common/web/time.js';
import { useProfile } from '../../shared/profile.js';
import { ChoiceCards, type Choice } from '../../ui/choice-cards.js';
import { Checkbox } from '../../ui/toggles.js';
import { hoursOf, periodOf, quietHoursFreeing, type Period } from './productive-window.js';
import { AnswerForm, Step } from './step.js';
import { useAnswer } from './use-answer.js';

const PERIODS: Choice<Period>[] = [
  { value: 'morning', label: 'Morning', icon: Sunrise },
  { value: 'afternoon', label: 'Afternoon', icon: Sun },
  { value: 'evening', label: 'Evening', icon: Sunset },
  { value: 'midnight', label: 'Midnight', icon: Moon },
];
const ENDS = [
  ['start', 'Start time'],
  ['end', 'End time'],
] as const;
const UNCHOSEN = { start: '', end: '' };

function formatRange({ start, end }: TimeRange): string {
  return `${formatLocalTime(start)} to ${formatLocalTime(end)}`;
}

export function ProductiveWindowStep(): ReactNode {
  const { productiveWindow, quietHours } = useProfile();
  const [period, setPeriod] = useState(productiveWindow && periodOf(productiveWindow.start));
  const [range, setRange] = useState(productiveWindow ?? UNCHOSEN);
  const [movesQuietHours, setMovesQuietHours] = useState(false);

  const isChosen = period !== null && range.start !== '' && range.end !== '';
  const { success, error } = productiveWindowSchema.safeParse(range);
  const isValid = isChosen && success;
  const offer = isValid ? quietHoursFreeing(period, range, quietHours) : null;
  const answer = useAnswer(async () => {
    if (offer && movesQuietHours) await call(settingsApi.update, { quietHours: offer });
  });

  function choose(chosen: Period): void {
    setPeriod(chosen);
    setRange(UNCHOSEN);
  }

  return (
    <Step
      heading="When are you most productive?"
      note="Where I can, I'll time a check-in for the start of it."
    >
      <AnswerForm
        busy={answer.isPending}
        onSubmit={isValid ? () => answer.mutate({ productiveWindow: range }) : null}
      >
        <ChoiceCards
          label="Time of day"
          choices={PERIODS}
          value={period}
          onChange={choose}
          className="sm:grid-cols-2"
        />
        {period && (
          <div className="grid grid-cols-2 gap-2.5">
            {ENDS.map(([end, label]) => (
              <Select
                key={end}
                label={label}
                value={range[end]}
                onChange={(event) => setRange({ ...range, [end]: event.target.value })}
              >
                <option value="" disabled>
                  Choose
                </option>
                {hoursOf(period).map((hour) => (
                  <option key={hour} value={hour}>
                    {formatLocalTime(hour)}
                  </option>
                ))}
              </Select>
            ))}
          </div>
        )}
        <FieldError>{isChosen && error?.issues[0]?.message}</FieldError>
        {offer && (
          <div className="rounded-2xl bg-warning-soft p-4">
            <Checkbox
              label={`Move my quiet hours to ${formatRange(offer)}`}
              hint={`This overlaps your quiet hours, ${formatRange(quietHours)}, when check-ins wait.`}
              checked={movesQuietHours}
              onChange={setMovesQuietHours}
            />
          </div>
        )}
      </AnswerForm>
    </Step>
  );
}
