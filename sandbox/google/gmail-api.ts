import { Router, type Request } from 'express';
import type { Address } from 'postal-mime';
import { z } from 'zod';
import type { OAuthServer } from '../oauth/oauth-server.js';
import type { GmailStore, StoredMail } from './gmail-store.js';
import { GoogleError, requireScope, valid } from './google-api.js';

const MESSAGES = '/gmail/v1/users/:userId/messages';
const TO_SEND = ['gmail.send', 'gmail.compose', 'gmail.modify'];
const TO_READ = ['gmail.readonly', 'gmail.modify'];
const INVALID = 'invalidArgument';
const SNIPPET_LENGTH = 200;
const ESCAPES: Record<string, string> = {
  '&': 'amp',
  '<': 'lt',
  '>': 'gt',
  '"': 'quot',
  "'": '#39',
};

const repeated = z.union([z.string().transform((one) => [one]), z.array(z.string())]).default([]);
const sendSchema = z.object({ raw: z.string().regex(/^[\w-]+={0,2}$/) });
const listSchema = z.object({
  q: z.string().default(''),
  labelIds: repeated,
  maxResults: z.coerce.number().int().min(1).default(100),
  pageToken: z.string().regex(/^\d+$/).default('0'),
});
const getSchema = z.object({ metadataHeaders: repeated });

function addressesIn(header: string, entries: Address[] = []): string[] {
  const addresses = entries.flatMap((entry) => entry.group ?? entry).map(({ address }) => address);
  if (addresses.every((address) => /^[^\s@]+@[^\s@]+$/.test(address))) return addresses;
  throw new GoogleError(400, INVALID, `Invalid ${header} header`);
}

async function readMime(raw: string, owner: string): Promise<Omit<StoredMail, 'id' | 'at'>> {
  const { default: PostalMime } = await import('postal-mime');
  const mail = await PostalMime.parse(Buffer.from(raw, 'base64url'));
  // A blind copy is listed too, so that one which slipped in would be seen.
  const to = [...addressesIn('To', mail.to), ...addressesIn('Bcc', mail.bcc)];
  const cc = addressesIn('Cc', mail.cc);
  if (to.length + cc.length === 0)
    throw new GoogleError(400, INVALID, 'Recipient address required');
  return {
    owner,
    labels: ['SENT'],
    // Gmail keeps the sender's name, and puts in the account's own address.
    from: `${mail.from?.name ?? ''} <${owner}>`.trim(),
    to,
    cc,
    subject: mail.subject ?? '',
    body: (mail.text ?? '').replace(/\n$/, ''),
  };
}

function reference({ id }: StoredMail): object {
  return { id, threadId: id };
}

function metadata(mail: StoredMail, wanted: string[]): object {
  const headers = Object.entries({ From: mail.from, To: mail.to.join(', '), Subject: mail.subject })
    .filter(([name]) => wanted.length === 0 || wanted.includes(name))
    .map(([name, value]) => ({ name, value }));
  const opening = mail.body.replace(/\s+/g, ' ').slice(0, SNIPPET_LENGTH);
  return {
    ...reference(mail),
    labelIds: mail.labels,
    snippet: opening.replace(/[&<>"']/g, (mark) => `&${ESCAPES[mark] ?? ''};`),
    internalDate: String(mail.at),
    payload: { mimeType: 'text/plain', headers },
  };
}

/** Gmail's `messages.send`, `messages.list` and `messages.get`, the last as metadata only. */
export function gmailApi(oauth: OAuthServer, store: GmailStore): Router {
  function ownerOf(request: Request, scopes: string[]): string {
    const { email } = requireScope(oauth, request, ...scopes);
    if (request.params.userId === 'me' || request.params.userId === email) return email;
    throw new GoogleError(403, 'forbidden', `Delegation denied for ${email}`);
  }

  return Router()
    .post(`${MESSAGES}/send`, async (request, response) => {
      const owner = ownerOf(request, TO_SEND);
      const sent = store.add(await readMime(valid(sendSchema, request.body, INVALID).raw, owner));
      response.json({ ...reference(sent), labelIds: sent.labels });
    })
    .get(MESSAGES, (request, response) => {
      const owner = ownerOf(request, TO_READ);
      const { q, labelIds, maxResults, pageToken } = valid(listSchema, request.query, INVALID);
      const found = store.find(owner, labelIds, q);
      const end = Number(pageToken) + Math.min(maxResults, store.pageSize);
      const page = found.slice(Number(pageToken), end);
      response.json({
        ...(page.length > 0 && { messages: page.map(reference) }),
        ...(end < found.length && { nextPageToken: String(end) }),
        resultSizeEstimate: found.length,
      });
    })
    .get(`${MESSAGES}/:id`, (request, response) => {
      const mail = store.find(ownerOf(request, TO_READ)).find(({ id }) => id === request.params.id);
      if (!mail) throw new GoogleError(404, 'notFound', 'Requested entity was not found.');
      response.json(metadata(mail, valid(getSchema, request.query, INVALID).metadataHeaders));
    });
}
