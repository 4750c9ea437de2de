import {
  CalendarCheck,
  CalendarClock,
  CalendarDays,
  FileText,
  HardDrive,
  Hash,
  Inbox,
  ListChecks,
  Mail,
  NotebookText,
  Presentation,
  Sheet,
  SquareKanban,
  Video,
  type LucideIcon,
} from 'lucide-react';
import type { ComponentType } from 'react';
import type { Tool } from '../../../common/contracts/integrations.js';
import { CalendarPicker } from './calendar-picker.js';
import { MailboxPicker } from './default-account.js';
import { RecapDialog } from './recap-dialog.js';

interface ToolFace {
  icon: LucideIcon;
  description: string;
  /** The dialog behind a connected card's Configure button. Without one there is no button. */
  Configure?: ComponentType<{ tool: Tool; onClose: () => void }>;
}

export const TOOLS: Record<Tool, ToolFace> = {
  googlecalendar: {
    icon: CalendarDays,
    description: 'Plan the day around your events.',
    Configure: CalendarPicker,
  },
  gmail: { icon: Mail, description: 'Draft emails for you to approve.', Configure: MailboxPicker },
  googledrive: { icon: HardDrive, description: 'Find the file that a task needs.' },
  notion: { icon: NotebookText, description: 'Keep notes in your workspace.' },
  googlesheets: { icon: Sheet, description: 'Log a row to a sheet by text.' },
  googledocs: { icon: FileText, description: 'Get a document started.' },
  calendly: { icon: CalendarClock, description: 'Get your link and see your bookings.' },
  linear: { icon: SquareKanban, description: 'Stay on top of your issues.' },
  outlook: { icon: Inbox, description: 'Microsoft mail and calendar.', Configure: CalendarPicker },
  zoom: { icon: Video, description: 'Set up a meeting by text.' },
  googlemeet: { icon: Presentation, description: 'Get a link for a quick call.' },
  applecalendar: { icon: CalendarCheck, description: 'Plan around your iCloud events.' },
  todoist: { icon: ListChecks, description: 'Bring due tasks into your check-ins.' },
  slack: { icon: Hash, description: 'Send an update to your team.', Configure: RecapDialog },
};
