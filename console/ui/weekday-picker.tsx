import { Info } from 'luxon';
import type { ReactNode } from 'react';
import type { Weekday } from '../../common/contracts/local-time.js';
import { NumberPicker } from './number-picker.js';

interface WeekdayPickerProps {
  /** Names the group for screen readers. */
  label: string;
  value: readonly Weekday[];
  onChange: (weekdays: Weekday[]) => void;
}

const DAYS = Info.weekdays('long', { locale: 'en-US' }).map((name, index) => ({
  value: index + 1,
  name,
  short: name.slice(0, 3),
}));

export function WeekdayPicker(props: WeekdayPickerProps): ReactNode {
  return <NumberPicker {...props} options={DAYS} />;
}
