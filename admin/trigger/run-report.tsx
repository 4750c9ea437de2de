import { Box, LinearProgress, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { TriggerRunView } from '../../common/contracts/admin.js';
import { countOf, formatCount } from '../../common/web/count.js';
import { BarList, largestFirst } from '../shared/bar-list.js';
import { humanise } from '../shared/format.js';
import { Columns, Nothing, Panel, ProfileLink } from '../shared/parts.js';
import { describeReason } from '../shared/reasons.js';

const SUNKEN = {
  m: 0,
  p: 1.5,
  borderRadius: 1,
  bgcolor: 'action.selected',
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
};

function Samples({ samples }: Pick<TriggerRunView, 'samples'>): ReactNode {
  return (
    <Panel
      title="Sample texts"
      note="One for each mode. A model, if this install has one, may reword them."
    >
      {samples.length === 0 && <Nothing>Nobody would be texted now.</Nothing>}
      <Stack spacing={2}>
        {samples.map(({ profileId, name, mode, slot, body }) => (
          <div key={profileId}>
            <Typography variant="caption" component="p" color="textSecondary" gutterBottom>
              <ProfileLink id={profileId}>{name}</ProfileLink> · {humanise(mode)} · {humanise(slot)}{' '}
              check-in
            </Typography>
            <Typography variant="body2" sx={SUNKEN}>
              {body}
            </Typography>
          </div>
        ))}
      </Stack>
    </Panel>
  );
}

export function RunReport({ view }: { view: TriggerRunView }): ReactNode {
  const { dryRun, finished, triggered, skipped, processed, total, samples } = view;
  if (!finished) {
    return (
      <Panel
        title={dryRun ? 'Counting' : 'Sending'}
        note={`${formatCount(processed)} of ${countOf(total, 'user')}. It carries on if you leave this page.`}
      >
        <LinearProgress
          aria-label="Progress"
          variant="determinate"
          value={(100 * processed) / total}
          sx={{ height: 8, borderRadius: 1, bgcolor: 'action.selected' }}
        />
      </Panel>
    );
  }
  return (
    <Columns least={380}>
      <Panel title={dryRun ? 'Preview' : 'Result'} note={dryRun && 'Nothing has been sent.'}>
        <Typography variant="h1" component="p">
          {countOf(triggered, 'user')} {dryRun ? 'would be texted' : 'texted'}
        </Typography>
        <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5, mb: 2 }}>
          {formatCount(processed - triggered)} skipped
        </Typography>
        <BarList bars={largestFirst(skipped, describeReason)} color="text.secondary" />
      </Panel>
      {dryRun ? (
        <Samples samples={samples} />
      ) : (
        <Panel title="Raw result">
          <Box component="pre" sx={{ ...SUNKEN, fontSize: 13 }}>
            {JSON.stringify(view, null, 2)}
          </Box>
        </Panel>
      )}
    </Columns>
  );
}
