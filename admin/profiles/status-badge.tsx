import type { ReactNode } from 'react';
import type { TextingStatus } from '../../common/contracts/admin-profiles.js';
import { humanise } from '../shared/format.js';
import { Badge, type Tone } from '../shared/parts.js';

const TONES: Partial<Record<TextingStatus, Tone>> = {
  active: 'good',
  opted_out: 'bad',
  unreachable: 'bad',
};

export function StatusBadge({ status }: { status: TextingStatus }): ReactNode {
  return <Badge label={humanise(status)} tone={TONES[status]} />;
}
