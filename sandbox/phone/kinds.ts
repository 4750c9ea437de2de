import {
  AlarmClock,
  Hand,
  Info,
  KeyRound,
  RadioTower,
  Repeat2,
  Reply,
  Sun,
  type LucideIcon,
} from 'lucide-react';
import { KIND_LABELS } from '../../common/web/message-labels.js';
import type { PhoneBubble } from '../control/control-api.js';

export const KINDS: Record<
  Exclude<PhoneBubble['kind'], 'user'>,
  { label: string; Icon: LucideIcon }
> = {
  code: { label: 'Verification code', Icon: KeyRound },
  welcome: { label: KIND_LABELS.welcome, Icon: Hand },
  reply: { label: KIND_LABELS.reply, Icon: Reply },
  checkin: { label: KIND_LABELS.checkin, Icon: Sun },
  reminder: { label: KIND_LABELS.reminder, Icon: AlarmClock },
  followup: { label: KIND_LABELS.followup, Icon: Repeat2 },
  notice: { label: KIND_LABELS.notice, Icon: Info },
  carrier: { label: 'From the carrier', Icon: RadioTower },
};
