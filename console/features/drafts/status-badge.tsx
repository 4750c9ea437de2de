import type { ReactNode } from 'react';
import type { DraftStatus } from '../../../common/contracts/drafts.js';
import { Badge, type BadgeTone } from '../../ui/badge.js';

const LOOKS: Record<DraftStatus, [label: string, tone: BadgeTone]> = {
  open: ['Not sent yet', 'warning'],
  sending: ['Sending', 'neutral'],
  sent: ['Sent', 'accent'],
  unknown: ['Unconfirmed', 'danger'],
  discarded: ['Discarded', 'neutral'],
  expired: ['Expired', 'neutral'],
};

export function StatusBadge({ status }: { status: DraftStatus }): ReactNode {
  const [label, tone] = LOOKS[status];
  return <Badge tone={tone}>{label}</Badge>;
}
