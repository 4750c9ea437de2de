import type { Tool } from '../../../common/contracts/integrations.js';

interface NewMeeting {
  /** 32 hexadecimal digits, for a provider that can tell a repeated request by them. */
  key: string;
  title: string;
  start: Date;
  end: Date;
  zone: string;
}

/** Video calls. Making one tells nobody. */
export interface Meetings {
  /** Whose links these are, which need not be the tool that was connected. */
  service: Tool;
  /** Gives the address to join at. */
  create(meeting: NewMeeting): Promise<string>;
}
