import type { WebAPICallResult, WebClient } from '@slack/web-api';
import type { Chat, Destination, Directory } from '../../capabilities/chat.js';
import { readPages } from '../../pages.js';
import type { Access } from '../../provider.js';
import { slackClient } from './client.js';

const PAGE_SIZE = 500;
const MOST_PAGES = 10;
/** It is listed as a person. */
const SLACKBOT = 'USLACKBOT';

export class SlackChat implements Chat {
  constructor(
    private readonly baseUrl: string,
    private readonly access: Access,
  ) {}

  channels(): Promise<Directory> {
    const wanted = { types: 'public_channel,private_channel', exclude_archived: true };
    return this.list(
      (api, cursor) => api.users.conversations({ ...wanted, limit: PAGE_SIZE, cursor }),
      ({ channels = [] }) =>
        channels.flatMap(({ id, name }) =>
          id && name ? { id, handle: `#${name}`, names: [] } : [],
        ),
    );
  }

  people(): Promise<Directory> {
    return this.list(
      (api, cursor) => api.users.list({ limit: PAGE_SIZE, cursor }),
      ({ members = [] }) =>
        members.flatMap(({ id, name, profile, deleted, is_bot }) => {
          if (!id || !name || deleted || is_bot || id === SLACKBOT) return [];
          const names = [profile?.real_name, profile?.display_name].flatMap((each) => each || []);
          return { id, handle: `@${name}`, names };
        }),
    );
  }

  async post(channel: string, words: string): Promise<void> {
    const text = words.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
    await this.access.write(async (token) =>
      (await slackClient(this.baseUrl, token)).chat.postMessage({ channel, text, mrkdwn: false }),
    );
  }

  private async list<Page extends WebAPICallResult>(
    fetchPage: (api: WebClient, cursor: string | undefined) => Promise<Page>,
    entriesOf: (page: Page) => Destination[],
  ): Promise<Directory> {
    const { items, isWhole } = await readPages(
      async (cursor) => {
        const page = await this.access.read(async (token) =>
          fetchPage(await slackClient(this.baseUrl, token), cursor),
        );
        return { items: entriesOf(page), next: page.response_metadata?.next_cursor };
      },
      { mostPages: MOST_PAGES },
    );
    return { entries: items, isCut: !isWhole };
  }
}
