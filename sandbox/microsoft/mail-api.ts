import { Router } from 'express';
import { z } from 'zod';
import { fieldsOf, type Fields } from '../loopback.js';
import { bodyOf, GraphError, type GraphApi } from './graph-api.js';
import type { MailStore, ReceivedMail } from './mail-store.js';

const PREVIEW_LENGTH = 255;
/** In double quotes, with any quote or backslash inside them escaped. */
const SEARCH = /^"((?:[^"\\]|\\["\\])+)"$/;
const TERM = /(?:(\w+):)?(?:"([^"]*)"|(\S+))/g;
const FILTER = /^(receivedDateTime ge \S+ and )?isRead eq false$/;

const recipients = z
  .array(z.object({ emailAddress: z.object({ address: z.string() }) }))
  .transform((people) => people.map(({ emailAddress }) => emailAddress.address))
  .default([]);
const sendSchema = z.strictObject({
  message: z.strictObject({
    subject: z.string().max(255),
    body: z.object({ contentType: z.string().regex(/^(?:text|html)$/i), content: z.string() }),
    toRecipients: recipients,
    ccRecipients: recipients,
  }),
});

export function mailApi(graph: GraphApi, store: MailStore): Router {
  return Router()
    .post('/v1.0/me/sendMail', (request, response) => {
      const { email } = graph.caller(request, 'Mail.Send');
      const { message } = bodyOf(request, sendSchema);
      const { toRecipients: to, ccRecipients: cc, subject, body } = message;
      const all = [...to, ...cc];
      if (all.length === 0 || !all.every((address) => z.regexes.unicodeEmail.test(address))) {
        throw new GraphError(400, 'ErrorInvalidRecipients', 'A recipient is missing or not valid.');
      }
      store.send(email, { to, ...(cc.length > 0 && { cc }), subject, body: body.content });
      response.status(202).end();
    })
    .get('/v1.0/me/mailFolders/inbox/messages', (request, response) => {
      const { inbox } = store.of(graph.caller(request, 'Mail.Read').email);
      const messages = inbox.filter(testFor(fieldsOf(request.query))).map((mail) => {
        const [, name, address = mail.from] = /^(.+?) <(.+)>$/.exec(mail.from) ?? [];
        return {
          from: { emailAddress: { name: name ?? address, address } },
          subject: mail.subject,
          bodyPreview: mail.body.slice(0, PREVIEW_LENGTH),
          receivedDateTime: mail.at,
          isRead: mail.isRead ?? false,
        };
      });
      response.json(graph.page(request, messages));
    });
}

function testFor({ $search, $filter, $orderby }: Fields): (mail: ReceivedMail) => boolean {
  if ($search !== undefined) {
    if ($filter) throw new GraphError(400, 'SearchWithFilter', 'A search cannot be filtered.');
    if ($orderby) throw new GraphError(400, 'SearchWithOrderBy', 'A search cannot be sorted.');
    const terms = SEARCH.exec($search)?.[1]?.replace(/\\(.)/g, '$1');
    if (!terms) throw new GraphError(400, 'BadRequest', 'Syntax error in $search.');
    return (mail) => terms.split(' OR ').some((all) => matches(mail, all));
  }
  if ($filter === undefined) return () => true;
  const filter = FILTER.exec($filter);
  if (!filter) throw new GraphError(400, 'BadRequest', 'Invalid filter clause.');
  if ($orderby && !filter[1]) {
    throw new GraphError(400, 'InefficientFilter', 'The restriction or sort is too complex.');
  }
  return ({ isRead }) => !isRead;
}

/** The query language's `from:`, `subject:`, `body:` and plain words. Every term must match. */
function matches({ from, subject, body }: ReceivedMail, terms: string): boolean {
  const fields = new Map(Object.entries({ from, subject, body }));
  return [...terms.matchAll(TERM)].every(([, property = '', quoted, bare = '']) => {
    const field = fields.get(property) ?? [...fields.values()].join(' ');
    return bare === 'AND' || field.toLowerCase().includes((quoted ?? bare).toLowerCase());
  });
}
