import { Injectable } from '@nestjs/common';
import type { Message } from '../../../conversations/message.entity.js';
import { MessagesService } from '../../../conversations/messages.service.js';
import { shorten } from '../../../language/wording/titles.js';
import { dateIn, DAY, elapsed } from '../../../platform/local-time.js';
import { NotesService } from '../../../tasks/notes.service.js';
import { timeOfTask } from '../../../tasks/task-time.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { byUrgency } from '../../../tasks/transitions.js';
import { withoutFootnotes } from '../../understanding/model/footnotes.js';
import type { CommandContext } from '../command.js';
import type { Content } from './inputs.js';
import { withTime } from './word-files.js';

const MESSAGES_LOOKED_AT = 6;
const TITLE_LENGTH = 40;
/** A text of theirs this long is worth a document, even without "brain dump" before it. */
const LONG_TEXT = 120;
const LIST_ROW = /^(?:-|\d+[.)]) /m;

const NO_WORDS = 'What should it say? Ask again with a colon and the words after it.';
export const NOTHING_TO_SAVE: Record<Content['from'], string> = {
  text: NO_WORDS,
  recent: NO_WORDS,
  brain_dump: 'You have no brain dump yet. Start a text with "brain dump:" to make one.',
  tasks: 'Your list is empty, so there is nothing to save.',
};

export interface Source {
  text: string;
  /** For the reply, so that a wrong guess at "this" shows. */
  inWords: string;
  title: string;
}

/** Finds the words that "this", "my tasks" or "my brain dump" stand for. */
@Injectable()
export class Sources {
  constructor(
    private readonly messages: MessagesService,
    private readonly notes: NotesService,
    private readonly tasks: TasksService,
  ) {}

  async of({ from, text }: Content, context: CommandContext): Promise<Source | null> {
    if (from === 'brain_dump') return this.brainDump(context);
    if (from === 'tasks') return this.openTasks(context);
    if (from === 'recent') return (await this.recent(context)) ?? this.brainDump(context);
    const title = shorten(text?.split('\n')[0] ?? '', TITLE_LENGTH);
    return text ? { text, inWords: 'that', title } : null;
  }

  private async brainDump({ profile }: CommandContext): Promise<Source | null> {
    const [[note]] = await this.notes.newest(profile.id, 1);
    if (!note) return null;
    const title = `Brain dump ${dateIn(note.createdAt, profile.timezone)}`;
    return { text: note.body, inWords: 'your last brain dump', title };
  }

  private async openTasks({ profile, speaker }: CommandContext): Promise<Source | null> {
    const tasks = (await this.tasks.openFor(profile.id)).sort(byUrgency);
    if (tasks.length === 0) return null;
    const lines = tasks.map((task) => `- ${withTime(task.title, timeOfTask(task, speaker.zone))}`);
    return {
      text: lines.join('\n'),
      inWords: tasks.length === 1 ? 'your task' : `your ${tasks.length} tasks`,
      title: `Tasks ${dateIn(speaker.now, speaker.zone)}`,
    };
  }

  /** Null when their brain dump is the latest thing worth saving, or nothing is. */
  private async recent({ profile, text, speaker }: CommandContext): Promise<Source | null> {
    const { now, zone } = speaker;
    const last = (await this.messages.page(profile.id, Number(text.seq), MESSAGES_LOOKED_AT))
      .filter(({ createdAt, status }) => status !== 'held' && elapsed(createdAt, now) <= DAY)
      .find(isWorthSaving);
    if (!last || last.intent === 'add_note') return null;
    const today = dateIn(now, zone);
    return last.isFromUser
      ? { text: last.body, inWords: 'your last long text', title: `Notes ${today}` }
      : { text: withoutFootnotes(last.body), inWords: 'the list I sent', title: `Plan ${today}` };
  }
}

function isWorthSaving({ isFromUser, intent, body, kind, prompt }: Message): boolean {
  if (isFromUser) return intent === 'add_note' || (body.length >= LONG_TEXT && intent !== 'crisis');
  return LIST_ROW.test(body) || (kind === 'checkin' && Boolean(prompt?.listed.length));
}
