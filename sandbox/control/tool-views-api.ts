import type { Tool } from '../../common/contracts/integrations.js';

export interface ToolRow {
  heading: string;
  /** One line, such as a time or the recipients. */
  detail?: string;
  /** Plain text, shown when the row is opened. */
  body?: string;
}

/** A list of things that a provider holds for someone, such as "Sent mail". */
export interface ToolSection {
  title: string;
  rows: ToolRow[];
}

/** `GET /sandbox/api/tools?phone=…` */
export interface ToolsScreen {
  /** Those that have a stand-in. `account` is null unless the tool is connected and working. */
  tools: { tool: Tool; account: string | null }[];
  /** Only those with rows, and the first 50 rows of each. */
  sections: (ToolSection & { account: string; total: number })[];
}
