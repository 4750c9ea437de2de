import { Router } from 'express';
import { z } from 'zod';
import type { OAuthServer } from '../oauth/oauth-server.js';
import type { DriveFile, Files, Paragraph } from './files.js';
import { requireScope, valid } from './google-api.js';

const WRITES = ['documents', 'drive', 'drive.file'];
const READS = [...WRITES, 'drive.readonly'];
const BLANK: Paragraph = { text: '', style: 'normal' };

const createSchema = z.object({ title: z.string().default('Untitled document') });
const insertText = z.strictObject({ text: z.string().min(1), endOfSegmentLocation: z.object({}) });
const updateSchema = z.object({ requests: z.array(z.strictObject({ insertText })).min(1) });

/** Google Docs v1. Of its updates, it has only inserting text at the end. */
export function docsApi(oauth: OAuthServer, files: Files): Router {
  return Router()
    .post('/v1/documents', (request, response) => {
      const { email: owner } = requireScope(oauth, request, ...WRITES);
      const { title } = createSchema.parse(request.body ?? {});
      const file = files.add({ kind: 'doc', title, owner, isMadeByApp: true, paragraphs: [BLANK] });
      response.json(documentOf(file, false));
    })
    .get('/v1/documents/:id', (request, response) => {
      const grant = requireScope(oauth, request, ...READS);
      const file = files.open(grant, 'doc', request.params.id, 'reader');
      response.json(documentOf(file, request.query.includeTabsContent === 'true'));
    })
    .post(/^\/v1\/documents\/([\w-]+):batchUpdate$/, (request, response) => {
      const grant = requireScope(oauth, request, ...WRITES);
      const file = files.open(grant, 'doc', request.params[0] ?? '', 'writer');
      const { requests } = valid(updateSchema, request.body);
      const inserted = requests.map((each) => each.insertText.text).join('');
      files.save({ ...file, paragraphs: withTextAtEnd(file.paragraphs, inserted) });
      response.json({ documentId: file.id, replies: requests.map(() => ({})) });
    });
}

/** The text continues the last paragraph, and each new one takes its style. */
function withTextAtEnd(paragraphs: readonly Paragraph[], inserted: string): Paragraph[] {
  const { text: last, style } = paragraphs.at(-1) ?? BLANK;
  const lines = (last + inserted.replace(/(?![\t\n\v])\p{Cc}/gu, '')).split('\n');
  return [...paragraphs.slice(0, -1), ...lines.map((text) => ({ text, style }))];
}

function documentOf({ id, title, paragraphs }: DriveFile, hasTabs: boolean): object {
  let index = 1;
  const content = paragraphs.map(({ text, style }) => {
    const span = { startIndex: index, endIndex: (index += text.length + 1) };
    const paragraph = {
      elements: [{ ...span, textRun: { content: `${text}\n`, textStyle: {} } }],
      paragraphStyle: { namedStyleType: style === 'heading' ? 'HEADING_1' : 'NORMAL_TEXT' },
      ...(style === 'bullet' && { bullet: { listId: 'kix.list' } }),
    };
    return { ...span, paragraph };
  });
  const body = { content: [{ endIndex: 1, sectionBreak: {} }, ...content] };
  const tab = { tabProperties: { tabId: 't.0', title: 'Tab 1', index: 0 }, documentTab: { body } };
  return { documentId: id, title, ...(hasTabs ? { tabs: [tab] } : { body }) };
}
