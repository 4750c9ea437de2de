import { z } from 'zod';
import { core, normalise } from '../../../../../language/patterns/normalise.js';
import { anywhere, part, whole } from '../../../../../language/patterns/pattern.js';
import type { Reading } from '../../../../../language/patterns/reading.js';
import { elapsed, HOUR } from '../../../../../platform/local-time.js';
import { assentIn } from '../../../../commands/drafts/assent.js';
import { sharingSchema } from '../../../../commands/slack/recap.js';
import type { TurnContext } from '../../../../dialogue/turn-context.js';
import type { Interpretation } from '../../../interpretation.js';
import { finding, declining } from '../findings.js';
import { destinationIn, ON_SLACK } from './read-message.js';

const APPROVABLE_FOR = HOUR;
const TOPIC_FOR = 6 * HOUR;

const RECAP = part`(?:my |the )?(?:(?:weekly|sunday|week's) (?:recap|review|summary)|recap)s?`;
const TITLES = part`(?:the |my )?(?:(?:task )?(?:titles|names)|tasks)`;
const WITH_TITLES = part`(?:with|including|include|add|show) ${TITLES}`;
const COUNTS_ONLY = part`
  (?:just|only) (?:the )?(?:counts|numbers)|(?:counts|numbers) only|(?:no|without|hide|remove) ${TITLES}`;
const WEEKLY = part` (?:(?:every|each) (?:week|sunday)|on sundays|weekly)`;
const SHARING = part`(?:shar|send|post)(?:e|ing)?`;

const SHARES = whole`
  (?:start )?(?:${SHARING}|slack) ${RECAP} (?:to|with|in|on) (?<who>.+?)(?:${ON_SLACK}|${WEEKLY}){0,2}
  (?:,? (?:(?<titles>${WITH_TITLES})|${COUNTS_ONLY}))?(?: instead)?`;
const CHANGES = whole`(?:(?<titles>${WITH_TITLES})|${COUNTS_ONLY})(?<of> (?:in|to|from|for) ${RECAP})?`;
const STOPS = whole`
  (?:stop|quit|don't|do not|no more|cancel|end|turn off|disable) (?:${SHARING} )?(?:${RECAP})
  (?: sharing| posts?)?(?: (?:to|with|in|on) .{1,80})?(?: any ?more)?|turn ${RECAP}(?: sharing)? off`;
const SHOWS = whole`
  who (?:gets|sees|can see) ${RECAP}|where (?:does|is) ${RECAP} (?:go|going|sent|posted|shared)
  |(?:is|are) ${RECAP} (?:being |still )?(?:shared|posted)(?: .{1,60})?|am i sharing ${RECAP}
  |(?:show )?(?:my )?recap (?:sharing|settings)`;
/** "Send the recap to Dana" could be about any meeting. */
const IS_OURS = anywhere`my (?:weekly|sunday|week's)|weekly(?=.*(?:#|slack))|my recap(?=.*(?:#|slack|week|sunday))`;

const offerSchema = z.object({ recapOffer: sharingSchema });

function offering(to: string | null, withTitles: boolean): Interpretation {
  return finding({ command: 'offer_recap_sharing', to, withTitles });
}

export function readRecapRequest(_: Reading, context: TurnContext): Interpretation | null {
  const words = core(normalise(context.text));
  const mayBeShared = context.capabilities.includes('chat') || /shar|slack|#/i.test(words);
  if (!mayBeShared) return null;
  if (STOPS.test(words)) return finding({ command: 'manage_recap_sharing', how: 'stop' });
  if (SHOWS.test(words)) return finding({ command: 'manage_recap_sharing', how: 'show' });
  const change = CHANGES.exec(words)?.groups;
  if (change?.of) return offering(null, Boolean(change.titles));

  const { who = '', titles } = SHARES.exec(words)?.groups ?? {};
  const to = IS_OURS.test(words) && destinationIn(who);
  return to ? offering(to, Boolean(titles)) : null;
}

/** Only a plain yes, straight after the example, starts it. Any other assent sees the example again. */
export function readRecapAnswer(reading: Reading, context: TurnContext): Interpretation | null {
  const { text, prompts, previousIntent, now } = context;
  const [offer] = prompts;
  const sharing = offerSchema.safeParse(offer?.pending).data?.recapOffer;
  const age = offer ? elapsed(offer.at, now) : Infinity;
  if (!offer || !sharing || age > TOPIC_FOR) return null;

  const change = CHANGES.exec(core(normalise(text)))?.groups;
  if (change) return offering(sharing.to.handle, Boolean(change.titles));
  const { intent } = reading.requests[0];
  if (intent === 'no') return declining();
  const isInView = !offer.isUnseen && !offer.hasLaterText;
  const isStraightAfter =
    isInView && ['offer_recap_sharing', 'model'].includes(previousIntent ?? '');
  if (assentIn(text) === 'yes' && isStraightAfter && age <= APPROVABLE_FOR) {
    return finding({ command: 'start_recap_sharing', sharing });
  }
  const agrees = intent === 'yes' || intent === 'ack';
  return agrees ? offering(sharing.to.handle, sharing.withTitles) : null;
}
