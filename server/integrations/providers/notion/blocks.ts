import type {
  BlockObjectRequest,
  BlockObjectResponse,
  RichTextItemResponse,
} from '@notionhq/client';
import { cutToLength } from '../../../language/segments.js';

// Notion's limits for one request.
const MOST_BLOCKS = 100;
const LONGEST_RUN = 2000;

const BULLET = '- ';

export function plainText(runs: readonly RichTextItemResponse[]): string {
  return runs.map(({ plain_text }) => plain_text).join('');
}

/** Empty for a block with no words, such as an image or a divider. */
export function lineOf(block: BlockObjectResponse): string {
  if (block.type === 'child_page') return block.child_page.title;
  if (block.type === 'table_row') return block.table_row.cells.map(plainText).join('\t');
  const content = Reflect.get(block, block.type) as { rich_text?: RichTextItemResponse[] };
  const words = plainText(content.rich_text ?? []);
  if (!words) return '';
  if (block.type === 'to_do') return `${BULLET}${block.to_do.checked ? '[x] ' : ''}${words}`;
  if (block.type.startsWith('heading_')) return `# ${words}`;
  return block.type.endsWith('_list_item') ? BULLET + words : words;
}

/** A sub-page or a database is a thing of its own, and no part of this page's text. */
export function holdsMoreText({ has_children, type }: BlockObjectResponse): boolean {
  return has_children && type !== 'child_page' && type !== 'child_database';
}

/** Lines share a block when there are too many, so that one request saves all of it or none. */
export function blocksFor(text: string): BlockObjectRequest[] {
  const lines = text ? text.split('\n') : [];
  const linesEach = Math.ceil(lines.length / MOST_BLOCKS);
  const blocks: BlockObjectRequest[] = [];
  for (let first = 0; first < lines.length; first += linesEach) {
    const words = lines.slice(first, first + linesEach).join('\n');
    blocks.push(
      linesEach === 1 && words.startsWith(BULLET)
        ? { bulleted_list_item: { rich_text: runsOf(words.slice(BULLET.length)) } }
        : { paragraph: { rich_text: runsOf(words) } },
    );
  }
  return blocks;
}

export function runsOf(words: string): { text: { content: string } }[] {
  const runs = [];
  for (let rest = words; rest;) {
    const content = cutToLength(rest, LONGEST_RUN) || rest.slice(0, LONGEST_RUN);
    runs.push({ text: { content } });
    rest = rest.slice(content.length);
  }
  return runs;
}
