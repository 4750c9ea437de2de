import { isDeepStrictEqual } from 'node:util';
import { wordsAt } from '../../../language/patterns/mentions.js';
import { anywhere } from '../../../language/patterns/pattern.js';
import type { Target } from '../../../language/patterns/reading.js';
import { findTimes } from '../../../language/time/find-times.js';
import type { Task } from '../../../tasks/task.entity.js';
import { listNamedIn } from '../../commands/lists/list-words.js';
import { openWithIds, type TurnContext } from '../../dialogue/turn-context.js';
import { sure } from '../rules/targets.js';
import { continues } from './continuations.js';
import { familyOf, isTalk } from './labels.js';
import { textOf, type Part } from './split.js';
import { targeting, targetOf, tasksNamed } from './targets.js';
import { corrected, wantedTime } from './times.js';
import { titlesOf } from './titles.js';
import {
  asSeries,
  idsIn,
  IN_DOUBT,
  isAddition,
  isMove,
  isRequest,
  takesTarget,
  type Wish,
} from './wish.js';

const AS_CORRECTION = 0.8;
const REFUSES = anywhere`
  (?:don'?t|do not|never|didn'?t) (?:you )?(?:drop|delete|remove|cancel|move|push|skip|snooze|change)`;
/** "I'm home at 5, so nudge me then". */
const SAYS_THEN =
  /(?:^|\b(?:me|us|remind|nudge|it|again|\d\w*) )then(?: at [\w:]+| please| pls)?\W*$|\bthat (?:morning|afternoon|evening|night)\b/i;
const KEEPS_IT = anywhere`(?:leave|keep) it on (?:the|my) list`;
const IDIOMS = anywhere`well done|(?:we're|so) done|said than done|done with (?:you|life|this app)`;

/** "Don't move it" and "I'm so done" hold a command's words, and ask for nothing. */
function isRefusal(part: Part): boolean {
  if (part.label === 'complete_tasks') return IDIOMS.test(textOf(part));
  if (part.label === 'drop_tasks' && KEEPS_IT.test(part.text)) return true;
  return /^(?:drop|move|skip)/.test(part.label) && REFUSES.test(textOf(part));
}

/** Reads each part in the light of those before it: "laundry's not done, push it to Friday, no, Saturday". */
export class Wishes {
  readonly all: Wish[] = [];
  /** What "it" would mean, if the text has named anything so far. */
  private subject: Target | null = null;
  /** What they have just taken back, which the next part may replace. */
  private withdrawn: Wish | null = null;
  /** What "then" would mean. */
  private mentionedTime = '';

  constructor(
    private readonly focus: readonly Task[],
    private readonly context: TurnContext,
  ) {}

  add(part: Part): void {
    const { label, confidence } = part;
    const { focus, context, withdrawn } = this;
    const wish: Wish = { part, label, confidence, target: null, time: '', titles: [] };
    const then = SAYS_THEN.test(textOf(part)) ? this.mentionedTime : '';
    this.mentionedTime =
      wordsAt(textOf(part), findTimes(textOf(part), context).slice(-1)) || this.mentionedTime;
    if (label === 'undo') {
      this.withdraw(wish);
      return;
    }
    if (isRefusal(part) || (isMove(wish) && /\bago\b/i.test(textOf(part)))) return;
    if (isTalk(label) || !isRequest(wish)) {
      const named = tasksNamed(part.words, part, focus);
      if (named.tasks.length === 1) this.subject = targeting(named);
      if (!isTalk(label)) this.all.push(wish);
      return;
    }

    if (part.call) {
      this.all.push(wish);
      return;
    }
    if (isAddition(wish) && this.putsOnList(wish)) return;

    if (takesTarget(wish)) wish.target = targetOf(part, focus, context);
    wish.time = wantedTime(part, context);
    wish.titles = titlesOf(part).filter((title) => !SAYS_THEN.test(title));
    if (then && !wish.titles[0]) wish.time = corrected(wish.time, then, context);
    this.withdrawn = null;
    if ((withdrawn && this.replaces(withdrawn, wish)) || continues(wish, this.all, focus, context))
      return;

    // After a reminder, "remind me at 3" is about that one.
    const isForFocus =
      this.subject ?? focus.some(({ remindedAt, remindAt }) => remindedAt ?? !remindAt);
    if (label === 'add_tasks' && wish.time && !wish.titles[0] && isForFocus) {
      Object.assign(wish, {
        label: 'move_tasks',
        confidence: Math.max(confidence, part.ifUntitled),
      });
    }
    // A lone time is a new one only as an answer, or after a "not yet".
    const isStray =
      label === 'time' &&
      this.last &&
      (!['defer_tasks', 'skip_tasks', 'start_task'].includes(this.last.label) ||
        this.last.confidence < IN_DOUBT);
    if (isStray) wish.confidence = Math.min(confidence, IN_DOUBT);
    if (isMove(wish) && this.correctsUs(wish))
      wish.confidence = Math.max(confidence, AS_CORRECTION);
    // "No to laundry and litter, push them" may be cut between the two.
    if (this.last?.label === 'defer_tasks' && /\b(?:them|both)\b/i.test(textOf(part))) {
      const both = [...idsIn(this.last.target), ...idsIn(wish.target)];
      if (idsIn(wish.target)[0]) wish.target = targeting(sure(openWithIds(both, context)));
    }
    const named = wish.target;
    if (takesTarget(wish)) wish.target ??= this.subjectFor(wish);
    this.subject = named ?? this.subject;
    this.all.push(wish);
  }

  /** In "we're out of rice and beans, add to the shopping list", the items come first. */
  private putsOnList({ part }: Wish): boolean {
    const list = !titlesOf(part)[0] && listNamedIn(textOf(part), this.context.listItems);
    const things = this.all.filter((each) => isAddition(each) && each.titles[0] && !each.time);
    if (!list || !things[0]) return false;
    const call = { command: 'add_to_list', list, items: things.flatMap(({ titles }) => titles) };
    for (const thing of things) thing.label = 'ack';
    this.all.push({ ...things[0], label: 'add_to_list', part: { ...part, call } });
    return true;
  }

  /** "No, the rent is the 21st", straight after we confirmed the rent. */
  private correctsUs({ part, target, time }: Wish): boolean {
    const [latest] = this.context.prompts;
    const confirmed = latest?.kind === 'reply' ? [...latest.taskIds, ...latest.listed] : [];
    const isConfirmed = idsIn(target).some((id) => confirmed.includes(id));
    return isConfirmed && time !== '' && /^no\b(?! need| more| longer)/i.test(part.text);
  }

  private get last(): Wish | undefined {
    return this.all.findLast(isRequest);
  }

  /** In "paid the rent, remind me in an hour", the second part is about the task in focus. */
  private subjectFor(wish: Wish): Target | null {
    const { last, subject } = this;
    const isClosed =
      last?.target === subject && ['complete_tasks', 'drop_tasks'].includes(last.label);
    const isRebooked =
      last?.label === 'drop_tasks' &&
      /\b(?:reschedule|move|push) (?:it|that)\b/i.test(textOf(wish.part));
    return isClosed && isMove(wish) && !isRebooked ? null : subject;
  }

  private withdraw(undo: Wish): void {
    if (this.withdrawn) return;
    const old = this.last ?? this.all.findLast(({ label }) => label !== 'undo');
    this.withdrawn = old ? { ...old } : null;
    if (old) old.label = 'ack';
    else this.all.push(undo);
  }

  /** Says whether `wish` only amends what was withdrawn. */
  private replaces(old: Wish, wish: Wish): boolean {
    const time = corrected(wish.time, old.time, this.context);
    const isSameKind = familyOf(old.label) === familyOf(wish.label);
    const isSameTask = !wish.target || !old.target || isDeepStrictEqual(wish.target, old.target);
    if (isAddition(old) && (isSameKind || (isMove(wish) && !wish.target))) {
      this.all.push({ ...old, time, titles: wish.titles[0] ? wish.titles : old.titles });
    } else if (wish.label === 'name' && takesTarget(old)) {
      this.all.push({ ...old, target: wish.target });
    } else if (isSameKind && takesTarget(old)) {
      this.all.push({
        ...wish,
        label: asSeries(old, this.context) ?? old.label,
        time,
        target: wish.target ?? old.target,
      });
    } else {
      const isGroup = old.target?.by === 'all';
      if (isGroup || isAddition(wish) || !isSameTask)
        this.all.push({ ...old, confidence: IN_DOUBT });
      this.subject = old.target;
      return false;
    }
    return true;
  }
}
