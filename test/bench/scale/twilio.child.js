// The sandbox's Twilio stand-in, and the people on the far side of it.
import { setTimeout as sleep } from 'node:timers/promises';
import { TwilioStandIn } from '../../../dist/sandbox/twilio/twilio-stand-in.js';
import { serve } from './child.js';
import { millisecondsFor, ratePerSecond } from './statistics.js';

/** What each person says, in turn. The rules answer all of it. */
const SCRIPT = [
  'remind me tomorrow at 3 to call the vet',
  'list',
  'push the vet one to 5pm',
  'done',
  "what's next?",
];

const twilio = await TwilioStandIn.start({ folder: null, now: () => new Date() });
const awaitingReply = new Map();
const textsSaid = new Map();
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
function exchangeMs(from) {
  const said = textsSaid.get(from) ?? 0;
  textsSaid.set(from, said + 1);
  return millisecondsFor(async () => {
    const reply = new Promise((resolve) => awaitingReply.set(from, resolve));
    const { status } = await twilio.deliverInbound({ from, body: SCRIPT[said % SCRIPT.length] });
    if (status !== 200) throw new Error(`The webhook answered ${status}.`);
    await reply;
  });
}

serve({
  settings: () => twilio.settings,
  prepare({ inboundUrl, statusCallbacks = false, latency = 0 }) {
    twilio.inboundUrl = inboundUrl;
    twilio.faults.statusCallbacks = statusCallbacks;
    latencyMs = latency;
    accepted = 0;
  },
  /** Texts that were not replies. */
  accepted: () => accepted,
  callbacksDone: () => twilio.idle(),
  exchangeMs,
  textFlatOut: ({ phones, count, lanes }) =>
    ratePerSecond(count, lanes, (index) => exchangeMs(phones[index % phones.length])),
  /** On a timer, whether or not earlier texts have been answered. */
  async textSteadily({ phones, perSecond, count, untilAccepted = Infinity }) {
    const started = performance.now();
    const exchanges = [];
    while (exchanges.length < count && accepted < untilAccepted) {
      exchanges.push(exchangeMs(phones[exchanges.length % phones.length]));
      await sleep(started + (exchanges.length * 1000) / perSecond - performance.now());
    }
    return Promise.all(exchanges);
  },
});
