import { useMemo, type ReactNode } from 'react';
import { NAME_LENGTH } from '../../../common/contracts/profile.js';
import { Select, TextField } from '../../../common/web/field.js';
import { formatPhone } from '../../../common/web/phone-number.js';
import { formatTime } from '../../../common/web/time.js';
import { useProfile } from '../../shared/profile.js';
import { Card } from '../../ui/card.js';
import type { SettingsFields } from './use-settings-form.js';
import { COMMON_ZONES, otherZones, type ZoneOption } from './zones.js';

function zoneOptions(zones: ZoneOption[]): ReactNode {
  return zones.map(({ zone, label }) => (
    <option key={zone} value={zone}>
      {label}
    </option>
  ));
}

export function AboutYou({ values, problems, edit }: SettingsFields): ReactNode {
  const { phone, timezone, now } = useProfile();
  const others = useMemo(() => zoneOptions(otherZones(timezone)), [timezone]);
  return (
    <Card title="About you">
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          label="Name"
          autoComplete="name"
          maxLength={NAME_LENGTH.most}
          value={values.name}
          error={problems.name}
          onChange={(event) => edit({ name: event.target.value })}
        />
        <TextField
          label="Phone Number"
          readOnly
          value={phone ? formatPhone(phone) : 'Not set'}
          hint={phone ? 'Your verified phone number' : 'Add one on your Profile page.'}
        />
        <Select
          label="Timezone"
          className="sm:col-span-2"
          value={values.timezone}
          error={problems.timezone}
          hint={`It is ${formatTime(now, { now, timezone: values.timezone })} there. Check-ins and repeats follow this clock.`}
          onChange={(event) => edit({ timezone: event.target.value })}
        >
          <optgroup label="Common">{zoneOptions(COMMON_ZONES)}</optgroup>
          <optgroup label="All time zones">{others}</optgroup>
        </Select>
      </div>
    </Card>
  );
}
