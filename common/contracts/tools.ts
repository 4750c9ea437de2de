/** What we do with a tool. The privacy policy has a line for each, which names its tools. */
export type ToolUse = 'events' | 'meetings' | 'mail' | 'files' | 'tasks' | 'chat';

interface ToolFacts {
  name: string;
  /** For its card in the console. */
  description: string;
  uses: ToolUse[];
}

function tool(name: string, description: string, ...uses: [ToolUse, ...ToolUse[]]): ToolFacts {
  return { name, description, uses };
}

/** Every tool, by its key in the API, in the order that they are shown. */
export const TOOLS = {
  googlecalendar: tool('Google Calendar', 'Plan the day around your events.', 'events'),
  gmail: tool('Gmail', 'Draft emails for you to approve.', 'mail'),
  googledrive: tool('Google Drive', 'Find the file that a task needs.', 'files'),
  notion: tool('Notion', 'Keep notes in your workspace.', 'files'),
  googlesheets: tool('Google Sheets', 'Log a row to a sheet by text.', 'files'),
  googledocs: tool('Google Docs', 'Get a document started.', 'files'),
  calendly: tool('Calendly', 'Get your link and see your bookings.', 'events'),
  linear: tool('Linear', 'Stay on top of your issues.', 'tasks'),
  outlook: tool('Outlook', 'Microsoft mail and calendar.', 'events', 'mail'),
  zoom: tool('Zoom', 'Set up a meeting by text.', 'meetings'),
  googlemeet: tool('Google Meet', 'Get a link for a quick call.', 'meetings'),
  applecalendar: tool('Apple Calendar', 'Plan around your iCloud events.', 'events'),
  todoist: tool('Todoist', 'Bring due tasks into your check-ins.', 'tasks'),
  slack: tool('Slack', 'Send an update to your team.', 'chat'),
};
