import { randomUUID } from 'node:crypto';
import { Journal } from '../journal.js';
import { subjectFor } from '../oauth/grants.js';

export const BLOCK_TYPES = ['paragraph', 'heading_2', 'bulleted_list_item', 'to_do'] as const;

export interface Block {
  id: string;
  type: (typeof BLOCK_TYPES)[number];
  text: string;
  checked: boolean;
  children: Block[];
}

export interface Page {
  id: string;
  /** The account in whose workspace it is. */
  email: string;
  authorId: string;
  title: string;
  blocks: Block[];
  /** Whether the user let our app see it. */
  isShared: boolean;
  editedAt: string;
}

type NewPage = Pick<Page, 'title' | 'blocks'> & Partial<Pick<Page, 'authorId' | 'isShared'>>;

/** The first that a line starts with says what it is. */
const MARKS: [string, Block['type']][] = [
  ['[x] ', 'to_do'],
  ['[ ] ', 'to_do'],
  ['# ', 'heading_2'],
  ['- ', 'bulleted_list_item'],
];

/** A UUID that is the same on any run. */
export function idFor(role: 'user' | 'bot' | 'workspace', email: string): string {
  return `00000000-0000-4000-8000-${subjectFor(role + email).slice(-12)}`;
}

export function linkTo({ id, title }: Page): string {
  const slug = title.match(/[a-z\d]+/gi) ?? [];
  return `https://www.notion.so/${[...slug, id.replaceAll('-', '')].join('-')}`;
}

/** Two spaces of indent put a block inside the one above. */
export function blocksIn(text: string): Block[] {
  return text.split(/\n(?! {2})/).map((group) => {
    const [line = '', ...inner] = group.split('\n  ');
    const [mark, type] = MARKS.find(([each]) => line.startsWith(each)) ?? ['', 'paragraph'];
    const children = inner.length > 0 ? blocksIn(inner.join('\n')) : [];
    const checked = mark === '[x] ';
    return { id: randomUUID(), type, text: line.slice(mark.length), checked, children };
  });
}

export function textOf(blocks: readonly Block[], indent = ''): string {
  const lines = blocks.flatMap(({ type, text, checked, children }) => {
    const [mark = ''] = MARKS.slice(checked ? 0 : 1).find(([, each]) => each === type) ?? [];
    return [indent + mark + text, ...(children[0] ? [textOf(children, `${indent}  `)] : [])];
  });
  return lines.join('\n');
}

/** Every account's pages. */
export class Pages {
  private readonly pages = new Map<string, Page>();
  private readonly journal: Journal<Page>;

  constructor(
    folder: string | null,
    private readonly now: () => Date,
  ) {
    this.journal = new Journal(folder, 'notion-pages', (page) => {
      this.pages.delete(page.id);
      this.pages.set(page.id, page);
    });
  }

  /** The last one edited comes first. */
  of(email: string): Page[] {
    return [...this.pages.values()].filter((page) => page.email === email).reverse();
  }

  add(email: string, page: NewPage): Page {
    const authorId = idFor('user', email);
    return this.save({ id: randomUUID(), email, authorId, isShared: true, ...page });
  }

  save(changed: Omit<Page, 'editedAt'>): Page {
    const page = { ...changed, editedAt: this.now().toISOString() };
    this.journal.append(page);
    return page;
  }
}
