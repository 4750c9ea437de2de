// The sandbox's Twilio stand-in, and the people on the far side of it.
import { setTimeout as sleep } from 'node:timers/promises';
import { TwilioStandIn } from '../../../sandbox/twilio/twilio-stand-in.js';
import { serve } from './child.js';
import { inTurn } from './in-turn.js';
import { millisecondsFor, ratePerSecond } from './statistics.js';

/** What each person says, in turn. The rules answer all of it. */
const SCRIPT = [
  'remind me tomorrow at 3 to call the vet',
  'list',
  'push the vet one to 5pm',
  'done',
  "what's next?",
];

export interface TwilioBehaviour {
  statusCallbacks?: boolean;
  latency?: number;
}

interface Crowd {
  phones: string[];
  count: number;
}

const twilio = await TwilioStandIn.start({ folder: null, now: () => new Date() });
const awaitingReply = new Map<string | undefined, () => void>();
const textsSaid = new Map<string, number>();
let accepted = 0;
let latencyMs = 0;

twilio.faults.onExchange = ({ method, form, status }) => {
  if (method !== 'POST' || status !== 201) return;
  const replied = awaitingReply.get(form.To);
  awaitingReply.delete(form.To);
  if (replied) replied();
  else accepted += 1;
};
Object.defineProperty(twilio.faults, 'answersWaitFor', {
  get: () => (latencyMs ? sleep(latencyMs) : null),
});

/** From just before the webhook is posted until the reply reaches the stand-in. */
function exchangeMs(from: string, body?: string): Promise<number> {
  const said = textsSaid.get(from) ?? 0;
  textsSaid.set(from, said + 1);
  return millisecondsFor(async () => {
    const reply = new Promise<void>((resolve) => awaitingReply.set(from, resolve));
    const { status } = await twilio.deliverInbound({ from, body: body ?? inTurn(SCRIPT, said) });
    if (status !== 200) throw new Error(`The webhook answered ${status}.`);
    await reply;
  });
}

export type TwilioCommands = typeof commands;

export const commands = serve({
  settings: () => twilio.settings,
  prepare({
    inboundUrl,
    statusCallbacks = false,
    latency = 0,
  }: TwilioBehaviour & { inboundUrl: string }) {
    twilio.inboundUrl = inboundUrl;
    twilio.faults.statusCallbacks = statusCallbacks;
    latencyMs = latency;
    accepted = 0;
  },
  /** Texts that were not replies. */
  accepted: () => accepted,
  callbacksDone: () => twilio.idle(),
  exchangeMs: (from: string) => exchangeMs(from),
  sayMs: ({ from, body }: { from: string; body: string }) => exchangeMs(from, body),
  textFlatOut: ({ phones, count, lanes }: Crowd & { lanes: number }) =>
    ratePerSecond(count, lanes, (index) => exchangeMs(inTurn(phones, index))),
  /** All at once, until each has had its reply. Those count as `accepted`. */
  burstMs: ({ from, count }: { from: string; count: number }) =>
    millisecondsFor(async () => {
      const bodies = Array.from({ length: count }, (_, n) => `remind me at 3 to call client ${n}`);
      await Promise.all(bodies.map((body) => twilio.deliverInbound({ from, body })));
      while (accepted < count) await sleep(10);
    }),
  /** On a timer, whether or not earlier texts have been answered. */
  async textSteadily({
    phones,
    perSecond,
    count,
    untilAccepted = Infinity,
  }: Crowd & { perSecond: number; untilAccepted?: number }) {
    const started = performance.now();
    const exchanges: Promise<number>[] = [];
    while (exchanges.length < count && accepted < untilAccepted) {
      exchanges.push(exchangeMs(inTurn(phones, exchanges.length)));
      await sleep(started + (exchanges.length * 1000) / perSecond - performance.now());
    }
    return Promise.all(exchanges);
  },
});
