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

/** A tool that is not here gets a plug. */
export const ICONS: Partial<Record<Tool, LucideIcon>> = {
  googlecalendar: CalendarDays,
  gmail: Mail,
  googledrive: HardDrive,
  notion: NotebookText,
  googlesheets: Sheet,
  googledocs: FileText,
  calendly: CalendarClock,
  linear: SquareKanban,
  outlook: Inbox,
  zoom: Video,
  googlemeet: Presentation,
  applecalendar: CalendarCheck,
  todoist: ListChecks,
  slack: Hash,
};

type Dialog = ComponentType<{ tool: Tool; onClose: () => void }>;

/** What a connected card's Configure button opens. Without one there is no button. */
export const DIALOGS: Partial<Record<Tool, Dialog>> = {
  googlecalendar: CalendarPicker,
  gmail: MailboxPicker,
  outlook: CalendarPicker,
  slack: RecapDialog,
};
