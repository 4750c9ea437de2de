import { ToolStandIns } from '../../sandbox/tool-stand-ins.js';
import type { Mishap } from '../../sandbox/traffic.js';
import type { SendFault } from '../../sandbox/twilio/faults.js';
import { TwilioStandIn } from '../../sandbox/twilio/twilio-stand-in.js';
import type { Strike } from './dice.js';

const SEND_FAULTS: [string, SendFault][] = [
  ['send answered 429', { kind: 'refuse', status: 429, code: 20429 }],
  ['send answered 500', { kind: 'refuse', status: 500, code: 20500 }],
  ['send timed out', { kind: 'hang' }],
  ['send accepted, then timed out', { kind: 'accept-then-hang' }],
  ['send accepted, then cut off', { kind: 'accept-then-drop' }],
  ['send accepted, then 500', { kind: 'accept-then-500' }],
];
const EMAIL_FAULTS: [string, Mishap['gives']][] = [
  ['email answered 429', { status: 429 }],
  ['email answered 500', { status: 500 }],
  ['email accepted, then cut off', 'lost_answer'],
];
const GMAIL_SEND = /^POST \/gmail\/.*\/send/;

interface StandInOptions {
  site: string;
  now(): Date;
  strike: Strike;
  sendFaultOdds: number;
}

export type StandIns = Awaited<ReturnType<typeof startStandIns>>;

export function messageIdOf(statusCallback?: string | null): string | null {
  return new URL(statusCallback ?? '').searchParams.get('message');
}

/** The sandbox's Twilio and Google, misbehaving. */
export async function startStandIns({ site, now, strike, sendFaultOdds }: StandInOptions) {
  const twilio = await TwilioStandIn.start({ folder: null, now });
  const tools = await new ToolStandIns(null, now, [site]).start();
  /** Every request to send, whether it was accepted or not. */
  const requests: { to?: string; messageId: string | null; at: number }[] = [];

  twilio.faults.onSend = ({ To: to, StatusCallback: callback }) => {
    requests.push({ to, messageId: messageIdOf(callback), at: performance.now() });
  };
  twilio.faults.takeSendFault = () =>
    SEND_FAULTS.find(([name]) => strike(name, sendFaultOdds))?.[1] ?? null;

  return {
    twilio,
    gmail: tools.google.gmail,
    requests,
    settings: { ...twilio.settings, ...tools.settings },
    /** May spoil the next email that anyone sends. */
    temptGmail() {
      const gives = EMAIL_FAULTS.find(([name]) => strike(name, 0.1))?.[1];
      if (gives) tools.google.traffic.cause({ on: GMAIL_SEND, gives });
    },
    stop: () => Promise.all([twilio.stop(), tools.stop()]),
  };
}
