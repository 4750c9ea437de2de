import { whenIn } from '../../../language/patterns/mentions.js';
import { OPENS_WITH_ACTION } from '../../../language/patterns/vocabulary.js';
import type { Task } from '../../../tasks/task.entity.js';
import type { TurnContext } from '../../dialogue/turn-context.js';
import type { Label } from './labels.js';
import { readByCommand } from './own-readers.js';
import { textOf } from './split.js';
import { corrected } from './times.js';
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

const SAID_AGAIN: Partial<Record<Label, Label>> = {
  tick_off_list: 'drop_tasks',
  reopen_task: 'defer_tasks',
};

/** Says whether `wish` only carries on from the one before it, which then takes it in. */
export function continues(
  wish: Wish,
  earlier: Wish[],
  focus: readonly Task[],
  context: TurnContext,
): boolean {
  const last = earlier.findLast(isRequest);
  if (!last) return false;
  // "Got the groceries but forgot the eggs" still got the groceries.
  const isAside =
    wish.label === 'defer_tasks' && /^but (?:\w+ ){0,2}forgot (?:the|my) /i.test(textOf(wish.part));
  if (isAside && last.label === 'complete_tasks' && idsIn(wish.target).length === 0) return true;
  // "Got the eggs, take them off" and "the rent bounced, so it's not paid" say one thing twice.
  if (!wish.target && SAID_AGAIN[last.label] === wish.label) return true;
  if (last.part.call) return extendsCall(wish, last, focus, context);
  const isBare = !wish.target && !wish.titles[0];
  const absorb = (changes: Partial<Wish> = {}): true => {
    const confidence =
      wish.label === 'time' ? last.confidence : Math.max(last.confidence, wish.confidence);
    Object.assign(last, { confidence, ...changes });
    return true;
  };
  const time = corrected(wish.time, last.time, context);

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
    return continuesWithTitle(wish, last, context) && absorb({ ...wish, time, label: 'add_tasks' });
  if (
    isBare &&
    isMove(wish) &&
    !/^(?:and|also|plus)\b/i.test(textOf(wish.part)) &&
    (isMove(last) || last.label === 'pause')
  ) {
    const label =
      last.label === 'pause' ? 'pause' : (asSeries(wish, context) ?? asSeries(last, context));
    return absorb({
      time,
      part:
        wish.time && (last.confidence < IN_DOUBT || /\b(?:before|after)\b/i.test(textOf(wish.part)))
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
    earlier.push({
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
function extendsCall(
  wish: Wish,
  last: Wish,
  focus: readonly Task[],
  context: TurnContext,
): boolean {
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
  last.part = readByCommand({ ...last.part, words, roles }, focus, context);
  return true;
}

/** "Remind me at 9, to call Jo". Otherwise, "...tomorrow to call Jo and buy milk" shares its day. */
function continuesWithTitle(wish: Wish, last: Wish, context: TurnContext): boolean {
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
