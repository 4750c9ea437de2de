import type { ReactNode } from 'react';
import type { Standing } from '../../common/contracts/admin-profiles.js';
import { humanise } from '../shared/format.js';
import { Badge, type Tone } from '../shared/parts.js';

const TONES: Partial<Record<Standing, Tone>> = {
  active: 'good',
  opted_out: 'bad',
  unreachable: 'bad',
};

export function StandingBadge({ standing }: { standing: Standing }): ReactNode {
  return <Badge label={humanise(standing)} tone={TONES[standing]} />;
}
