import { isDeepStrictEqual } from 'node:util';
import { whenIn, wordsAt } from '../../../language/patterns/mentions.js';
import { anywhere } from '../../../language/patterns/pattern.js';
import type { Target } from '../../../language/patterns/reading.js';
import { OPENS_WITH_ACTION } from '../../../language/patterns/vocabulary.js';
import { findTimes } from '../../../language/time/find-times.js';
import type { Task } from '../../../tasks/task.entity.js';
import { listNamedIn } from '../../commands/lists/list-words.js';
import { openWithIds, type TurnContext } from '../../dialogue/turn-context.js';
import { sure } from '../rules/targets.js';
import { familyOf, isTalk, type Label } from './labels.js';
import { readByCommand } from './own-readers.js';
import { textOf, type Part } from './split.js';
import { targeting, targetOf, tasksNamed } from './targets.js';
import { corrected, wantedTime } from './times.js';
import { titlesOf } from './titles.js';

/** A part that asks for something, with what its neighbours add to it. */
export interface Wish {
  part: Part;
  label: Label;
  confidence: number;
  /** Null for the task in focus. */
  target: Target | null;
  /** The words of its time. Empty if it has none. */
  time: string;
  titles: string[];
  /** For "dentist at 3, remind me at 1": the second part's time. */
  remindAt?: string;
}

/** A second thought with no clear object leaves the first in doubt. */
const IN_DOUBT = 0.5;
const AS_CORRECTION = 0.8;
const ANSWERS: Label[] = ['yes', 'no', 'undo', 'ack'];

export const isRequest = ({ label }: Wish): boolean => !ANSWERS.includes(label);
const idsIn = (target: Target | null): string[] =>
  target?.by === 'words' ? (target.found?.ids ?? []) : [];
const isAddition = ({ label }: Wish): boolean => familyOf(label) === 'add_tasks';
const isMove = ({ label }: Wish): boolean => familyOf(label) === 'move_tasks';
const takesTarget = (wish: Wish): boolean =>
  !isAddition(wish) && /_tasks?\b|^(?:keep_on|name|time)$/.test(wish.label);

const REFUSES = anywhere`
  (?:don'?t|do not|never|didn'?t) (?:you )?(?:drop|delete|remove|cancel|move|push|skip|snooze|change)`;
/** "I'm home at 5, so nudge me then". */
const SAYS_THEN =
  /(?:^|\b(?:me|us|remind|nudge|it|again|\d\w*) )then(?: at [\w:]+| please| pls)?\W*$|\bthat (?:morning|afternoon|evening|night)\b/i;
const SAID_AGAIN: Partial<Record<Label, Label>> = {
  tick_off_list: 'drop_tasks',
  reopen_task: 'defer_tasks',
};
const KEEPS_IT = anywhere`(?:leave|keep) it on (?:the|my) list`;
const IDIOMS = anywhere`well done|(?:we're|so) done|said than done|done with (?:you|life|this app)`;

/** "Don't move it" and "I'm so done" hold a command's words, and ask for nothing. */
function isRefusal(part: Part): boolean {
  if (part.label === 'complete_tasks') return IDIOMS.test(textOf(part));
  if (part.label === 'drop_tasks' && KEEPS_IT.test(part.text)) return true;
  return /^(?:drop|move|skip)/.test(part.label) && REFUSES.test(textOf(part));
}

/** "Buy milk, eggs and bread" is one errand. */
function isMoreShopping(wish: Wish, last: Wish): boolean {
  const words = textOf(wish.part).replace(/^and /i, '');
  // "Water filters" and "paint brushes" only look like deeds.
  const isDeed = OPENS_WITH_ACTION.test(words) && !/^\w+ [a-z]+s$/.test(words);
  const isThings = wish.label === 'add_tasks.bare' && !wish.time && !isDeed;
  return (
    isThings && last.titles.length === 1 && /^(?:buy|get|pick up) /i.test(last.titles[0] ?? '')
  );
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
    if ((withdrawn && this.replaces(withdrawn, wish)) || this.continues(wish)) return;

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
    this.withdrawn = this.last ?? this.all.findLast(({ label }) => label !== 'undo') ?? null;
    if (this.withdrawn) this.withdrawn = { ...this.withdrawn };
    const old = this.last ?? this.all.findLast(({ label }) => label !== 'undo');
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
        label: this.asSeries(old) ?? old.label,
        time,
        target: wish.target ?? old.target,
      });
    } else {
      const isGroup = old.target?.by === 'all';
      if (isGroup) this.all.push({ ...old, confidence: IN_DOUBT });
      else if (isAddition(wish) || !isSameTask) this.all.push({ ...old, confidence: IN_DOUBT });
      this.subject = old.target;
      return false;
    }
    return true;
  }

  private asSeries({ label, time }: Wish): Label | null {
    return label === 'move_tasks.series' || whenIn(time, this.context)?.repeat
      ? 'move_tasks.series'
      : null;
  }

  /** Says whether `wish` only carries on from the one before it, which then takes it in. */
  private continues(wish: Wish): boolean {
    const { last } = this;
    if (!last) return false;
    // "Got the groceries but forgot the eggs" still got the groceries.
    const isAside =
      wish.label === 'defer_tasks' &&
      /^but (?:\w+ ){0,2}forgot (?:the|my) /i.test(textOf(wish.part));
    if (isAside && last.label === 'complete_tasks' && idsIn(wish.target).length === 0) return true;
    // "Got the eggs, take them off" and "the rent bounced, so it's not paid" say one thing twice.
    if (!wish.target && SAID_AGAIN[last.label] === wish.label) return true;
    if (last.part.call) return this.extendsCall(last, wish);
    const isBare = !wish.target && !wish.titles[0];
    const absorb = (changes: Partial<Wish> = {}): true => {
      const confidence =
        wish.label === 'time' ? last.confidence : Math.max(last.confidence, wish.confidence);
      Object.assign(last, { confidence, ...changes });
      return true;
    };
    const time = corrected(wish.time, last.time, this.context);

    if (isAddition(last) && last.titles[0] && isBare && (isMove(wish) || isAddition(wish))) {
      const isWarning =
        last.label === 'add_tasks.event' && last.time && wish.time && wish.label !== 'time';
      const label = last.label === 'add_tasks.bare' ? 'add_tasks' : last.label;
      return absorb(isWarning ? { remindAt: wish.time } : { time, label });
    }
    if (isMoreShopping(wish, last)) {
      const more = textOf(wish.part).replace(/[,.]$/, '');
      return absorb({
        titles: [`${last.titles[0]}${/^and /i.test(more) ? '' : ','} ${more}`],
        part: {
          ...last.part,
          words: [...last.part.words, ...wish.part.words],
          roles: [...last.part.roles, ...wish.part.roles],
        },
      });
    }
    if (isAddition(wish) && wish.titles[0])
      return this.continuesWithTitle(wish, last) && absorb({ ...wish, time, label: 'add_tasks' });
    if (
      isBare &&
      isMove(wish) &&
      !/^(?:and|also|plus)\b/i.test(textOf(wish.part)) &&
      (isMove(last) || last.label === 'pause')
    ) {
      const label = last.label === 'pause' ? 'pause' : (this.asSeries(wish) ?? this.asSeries(last));
      return absorb({
        time,
        part:
          wish.time &&
          (last.confidence < IN_DOUBT || /\b(?:before|after)\b/i.test(textOf(wish.part)))
            ? wish.part
            : last.part,
        label: label ?? (last.label === 'time' ? wish.label : last.label),
        confidence: Math.max(last.confidence, wish.confidence),
      });
    }
    // "Did it yesterday, log it for Tuesday" asks for no move.
    const isItsDate = wish.label === 'time' || /\b(?:log|record|count)\b/i.test(textOf(wish.part));
    const isBackdated = /\b(?:yesterday|last night|as (?:done|completed) on)\b/i.test(
      textOf(last.part),
    );
    if (isBare && isMove(wish) && last.label === 'complete_tasks' && isItsDate && isBackdated)
      return true;
    if (isBare && wish.label === 'time' && last.label === 'drop_tasks')
      return absorb({ label: 'skip_tasks' });
    if (
      wish.label === 'name' &&
      takesTarget(last) &&
      last.label !== 'name' &&
      (!wish.part.leadsOn || /^and /i.test(textOf(wish.part)))
    ) {
      if (!last.target && last.label !== 'complete_tasks') return absorb({ target: wish.target });
      this.all.push({
        ...last,
        part: wish.part,
        target: wish.target,
        confidence: Math.min(last.confidence, wish.confidence),
      });
      return true;
    }
    // "Report, essay and laundry done".
    if (
      last.label === 'name' &&
      last.target &&
      wish.target &&
      /,$/.test(textOf(last.part)) &&
      wish.part.words[0]?.names[0] &&
      takesTarget(wish)
    )
      Object.assign(last, { label: wish.label, time: wish.time, confidence: wish.confidence });
    if (last.label === 'name' && isBare && (takesTarget(wish) || wish.time)) {
      return absorb({
        ...wish,
        label: takesTarget(wish) ? wish.label : 'move_tasks',
        target: last.target,
      });
    }
    return false;
  }

  /** "Waiting on Dana, remind me Friday" and "add milk to groceries, and eggs" were cut in two. */
  private extendsCall(last: Wish, wish: Wish): boolean {
    const isChase =
      last.label === 'wait_for' && /^(?:chase|follow up|nudge)\b/i.test(wish.titles[0] ?? '');
    const isMore =
      wish.titles[0] && !isChase
        ? wish.label === 'add_tasks.bare' &&
          (last.label === 'add_steps' ||
            (last.label === 'add_to_list' && !OPENS_WITH_ACTION.test(wish.titles[0])))
        : (isMove(wish) || isAddition(wish)) &&
          !wish.target &&
          ['wait_for', 'set_goal', 'set_habit'].includes(last.label);
    if (!isMore) return false;
    const [words, roles] = [
      [...last.part.words, ...wish.part.words],
      [
        ...last.part.roles,
        ...wish.part.roles.map((role) => (isChase && role === 'title' ? 'none' : role)),
      ],
    ];
    last.part = readByCommand({ ...last.part, words, roles }, this.focus, this.context);
    return true;
  }

  /** "Remind me at 9, to call Jo". Otherwise, "...tomorrow to call Jo and buy milk" shares its day. */
  private continuesWithTitle(wish: Wish, last: Wish): boolean {
    const { context } = this;
    const lacksDay = !wish.time || whenIn(wish.time, context)?.namesDay === false;
    if (isAddition(last) && last.titles[0]) {
      const { roles } = last.part;
      const isShared = roles.includes('time') && roles.indexOf('time') < roles.indexOf('title');
      if (wish.label !== 'add_tasks.bare') return false;
      const shared = isShared && lacksDay ? whenIn(last.time, context) : null;
      if (shared)
        wish.time =
          wish.time && shared.namesDay && !shared.repeat
            ? `${shared.date} ${wish.time}`
            : corrected(wish.time, last.time, context);
      if (last.label === 'add_tasks') wish.label = last.label;
      return false;
    }
    // "…and also tomorrow at 9 remind me to call Jo".
    const opensIt =
      last.label === 'time' && last.part.leadsOn && /^(?:and|also)\b/i.test(textOf(last.part));
    if (opensIt && !wish.time) return true;
    if (last.target || /\b(?:also|too|and)\b/i.test(textOf(wish.part))) return false;
    if (last.label === 'time')
      return (
        context.prompts[0]?.ask !== 'time' &&
        (!wish.time || (lacksDay && !whenIn(last.time, context)?.time))
      );
    return (
      isAddition(last) ||
      (isMove(last) &&
        wish.label === 'add_tasks.bare' &&
        !wish.time &&
        /^(?:to|about) /i.test(textOf(wish.part)))
    );
  }
}
