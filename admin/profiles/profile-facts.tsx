import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { ProfileDetail, Usage } from '../../common/contracts/admin-profiles.js';
import { listShortWeekdays } from '../../common/contracts/cadence.js';
import { TOOL_NAMES } from '../../common/contracts/integrations.js';
import type { TimeRange } from '../../common/contracts/local-time.js';
import { slotSchema } from '../../common/contracts/preferences.js';
import { countOf } from '../../common/web/count.js';
import { formatPhone } from '../../common/web/phone-number.js';
import { formatInstant, formatShortDay } from '../../common/web/time.js';
import { formatDollars, humanise } from '../shared/format.js';
import { Badge, Columns, Facts, Nothing, Panel } from '../shared/parts.js';

interface Props {
  profile: ProfileDetail;
}

const CONSENT_SOURCES: Record<string, string> = {
  web_form: 'on the web',
  text: 'by texting us',
  keyword: 'by keyword',
  plain_words: 'in their own words',
  carrier: 'through the carrier',
  operator: 'when an operator released the number',
};

function range(times: TimeRange | null): string | null {
  return times && `${times.start} to ${times.end}`;
}

function usage({ dollars, smsSegments, tokens }: Usage): string {
  return `${formatDollars(dollars)} (${countOf(smsSegments, 'SMS segment')}, ${countOf(tokens, 'token')})`;
}

function Answers({ profile }: Props): ReactNode {
  const { mode, tone, struggle, adhdStatus, goal, productiveWindow, timePreference } = profile;
  return (
    <Panel title="Answers">
      <Facts
        rows={[
          ['Mode', humanise(mode)],
          ['Tone', tone && humanise(tone)],
          ['Struggle', struggle && humanise(struggle)],
          ['ADHD', adhdStatus && humanise(adhdStatus)],
          ['Goal', goal],
          ['Productive window', range(productiveWindow)],
          ['Best time', timePreference && humanise(timePreference)],
        ]}
      />
    </Panel>
  );
}

function Day({ profile }: Props): ReactNode {
  const { timezone, checkInTimes, daysOff, paused, pausedUntil, crisisHoldUntil } = profile;
  const until = (end: string | null): string =>
    `Until ${end ? formatInstant(end, timezone) : 'resumed'}`;
  return (
    <Panel title="Their day">
      <Facts
        rows={[
          ['Time zone', timezone],
          ['Local time', formatInstant(profile.now, timezone)],
          ['Check-ins', slotSchema.options.map((slot) => checkInTimes[slot]).join(', ')],
          ['Quiet hours', range(profile.quietHours)],
          ['Days off', listShortWeekdays(daysOff) || 'None'],
          ['Paused', paused ? until(pausedUntil) : 'No'],
          ['Crisis hold', crisisHoldUntil ? until(crisisHoldUntil) : 'No'],
        ]}
      />
    </Panel>
  );
}

function PlanAndCost({ profile }: Props): ReactNode {
  const { plan, accessUntil, cost, timezone } = profile;
  return (
    <Panel title="Plan and cost">
      <Facts
        rows={[
          ['Plan', humanise(plan)],
          ['Access until', accessUntil ? formatInstant(accessUntil, timezone) : 'No end date'],
          ['Joined', formatInstant(profile.createdAt, timezone)],
          ['Last active', formatInstant(profile.lastActiveAt, timezone)],
          [`Cost since ${formatShortDay(cost.since)}`, usage(cost.recent)],
          ['Cost in all', usage(cost.total)],
        ]}
      />
    </Panel>
  );
}

function ConsentHistory({ profile: { consentHistory, timezone } }: Props): ReactNode {
  const rows = consentHistory.map(
    ({ granted, source, phone, wording, recordedAt }): [string, ReactNode] => [
      formatInstant(recordedAt, timezone),
      <>
        <b>{granted ? 'Given' : 'Withdrawn'}</b> {CONSENT_SOURCES[source] ?? source}, for{' '}
        <Box component="span" sx={{ whiteSpace: 'nowrap' }}>
          {formatPhone(phone)}
        </Box>
        {wording && (
          <Typography
            component="details"
            variant="caption"
            color="textSecondary"
            sx={{ display: 'block' }}
          >
            <summary>What they agreed to</summary>
            {wording}
          </Typography>
        )}
      </>,
    ],
  );
  return (
    <Panel title="Consent history">
      {rows.length > 0 ? (
        <Facts rows={rows} />
      ) : (
        <Nothing>They have never agreed to texts.</Nothing>
      )}
    </Panel>
  );
}

export function ProfileFacts({ profile }: Props): ReactNode {
  const { upcoming, tools, timezone } = profile;
  return (
    <Columns least={400}>
      <Answers profile={profile} />
      <Day profile={profile} />
      <PlanAndCost profile={profile} />
      <Panel title="Next 24 hours">
        {upcoming.length === 0 && <Nothing>No text is planned.</Nothing>}
        <Facts rows={upcoming.map(({ at, reason }) => [formatInstant(at, timezone), reason])} />
      </Panel>
      <ConsentHistory profile={profile} />
      <Panel title="Connected tools">
        {tools.length === 0 && <Nothing>No tools are connected.</Nothing>}
        <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap' }}>
          {tools.map(({ tool, needsReconnect }) => (
            <Badge
              key={tool}
              label={needsReconnect ? `${TOOL_NAMES[tool]}: needs reconnecting` : TOOL_NAMES[tool]}
              tone={needsReconnect ? 'bad' : 'good'}
            />
          ))}
        </Stack>
      </Panel>
    </Columns>
  );
}
