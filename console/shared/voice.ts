import {
  BriefcaseBusiness,
  Coffee,
  Feather,
  Heart,
  MoveRight,
  Sparkles,
  Trophy,
  type LucideIcon,
} from 'lucide-react';
import type { Mode, Tone } from '../../common/contracts/preferences.js';
import type { Choice } from '../ui/choice-cards.js';

interface ModeWords {
  label: string;
  icon: LucideIcon;
  description: string;
  details: string;
  tags: string[];
}

export const MODES: Record<Mode, ModeWords> = {
  bestie: {
    label: 'Bestie',
    icon: Heart,
    description: 'A friend to chat with.',
    details:
      'Bestie keeps you company and goes easy on the nudges: one follow-up for each reminder, and at most 1 more a day.',
    tags: ['Conversation', 'Support', 'Company'],
  },
  coach: {
    label: 'Coach',
    icon: Trophy,
    description: 'An accountability partner with high standards.',
    details:
      'Coach holds you to what you said you would do: one follow-up for each reminder, and up to 3 more a day.',
    tags: ['Goals', 'Discipline', 'Accountability'],
  },
  assistant: {
    label: 'Assistant',
    icon: BriefcaseBusiness,
    description: 'An efficient helper for a busy day.',
    details:
      'Assistant keeps things short and organized: one follow-up for each reminder, and up to 2 more a day.',
    tags: ['Busy schedules', 'Task execution', 'Efficiency'],
  },
};

export const TONE_CHOICES: Choice<Tone>[] = [
  { value: 'gentle', label: 'Gentle', description: 'Supportive and understanding', icon: Feather },
  { value: 'direct', label: 'Direct', description: 'Clear and straightforward', icon: MoveRight },
  {
    value: 'encouraging',
    label: 'Encouraging',
    description: 'Motivating and uplifting',
    icon: Sparkles,
  },
  { value: 'casual', label: 'Casual', description: 'Friendly and relaxed', icon: Coffee },
];
