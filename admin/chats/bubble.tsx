import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { ChatMessage } from '../../common/contracts/admin-profiles.js';
import { countOf } from '../../common/web/count.js';
import { LinkedText } from '../../common/web/linked-text.js';
import { KIND_LABELS } from '../../common/web/message-labels.js';
import { formatInstant } from '../../common/web/time.js';
import { deliveryOf } from './delivery.js';

const LOOKS = {
  user: { bgcolor: 'primary.main', color: 'primary.contrastText' },
  assistant: { bgcolor: 'action.selected' },
  notTexted: { border: '1px dashed', borderColor: 'text.secondary', color: 'text.secondary' },
};

function Words({
  message: { body, kind, mediaCount, isFromUser },
}: {
  message: ChatMessage;
}): ReactNode {
  if (!body && !isFromUser) return <i>{kind ? KIND_LABELS[kind] : 'Text'} not sent</i>;
  return (
    <>
      <LinkedText>{body}</LinkedText>
      {mediaCount > 0 && <i> ({countOf(mediaCount, 'attachment')}, not kept)</i>}
    </>
  );
}

interface Props {
  message: ChatMessage;
  name: string;
  timezone: string;
}

export function Bubble({ message, name, timezone }: Props): ReactNode {
  const { isFromUser, kind, createdAt, twilioSid } = message;
  const { label, why, isLost } = deliveryOf(message, timezone);
  const look = isFromUser ? LOOKS.user : why ? LOOKS.notTexted : LOOKS.assistant;
  const byline = [
    isFromUser ? name : 'AI Assistant',
    kind && KIND_LABELS[kind],
    formatInstant(createdAt, timezone),
  ];
  return (
    <Stack
      component="article"
      spacing={0.5}
      sx={{ alignItems: isFromUser ? 'flex-end' : 'flex-start' }}
    >
      <Typography variant="caption" color="textSecondary">
        {byline.filter(Boolean).join(' · ')}
      </Typography>
      <Box
        sx={{
          ...look,
          maxWidth: '70%',
          px: 1.75,
          py: 1,
          borderRadius: 1.6,
          typography: 'body2',
          whiteSpace: 'pre-wrap',
          overflowWrap: 'anywhere',
          '& a': { color: 'inherit' },
        }}
      >
        <Words message={message} />
      </Box>
      <Typography
        variant="caption"
        color={isLost ? 'error' : why ? 'textPrimary' : 'textSecondary'}
      >
        {why ? (
          <>
            <b>{label}.</b> {why}.
          </>
        ) : (
          label
        )}
        {isLost && twilioSid && ` ${twilioSid}`}
      </Typography>
    </Stack>
  );
}
