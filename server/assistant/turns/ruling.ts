import type { Message } from '../../conversations/message.entity.js';
import { decide } from '../dialogue/decide.js';
import type { Situation, Step } from '../dialogue/situation.js';
import { readErrand } from '../errands/errand-rules.js';
import { mayWantChange, needsModel } from '../model/needs-model.js';
import { remark, type Remark } from '../outcome.js';
import { read } from '../../language/patterns/read.js';

/** What the rules make of a text. */
export interface Ruling {
  intent: string;
  /** What to do if the model is not asked, or comes to nothing. */
  steps: Step[];
  needsModel: boolean;
  mayWantChange: boolean;
}

export function applyRules(text: Message, situation: Situation): Ruling {
  if (text.consentChange === 'opted_in') return onlySaying('opted_in');
  if (!text.body.trim()) return onlySaying(text.mediaCount ? 'media_only' : 'not_understood');

  const reading = read(text.body, situation);
  const errand = text.consentChange ? null : readErrand(reading, situation);
  if (errand) return { ...errand, needsModel: errand.prefersModel ?? false, mayWantChange: false };

  const { intent } = reading.requests[0];
  const steps = decide(reading, situation);
  // "Stop texting me, I want to die" gets both the crisis line and the confirmation.
  if (text.consentChange === 'opted_out' && intent !== 'opt_out') steps.push(remark('opted_out'));
  return {
    intent,
    steps,
    needsModel: needsModel(reading, steps, situation),
    mayWantChange: mayWantChange(reading, situation),
  };
}

function onlySaying(intent: Remark): Ruling {
  return { intent, steps: [remark(intent)], needsModel: false, mayWantChange: false };
}
