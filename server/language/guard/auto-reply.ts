import { toPlainPunctuation } from '../segments.js';

const LABEL = String.raw`auto(?:mat(?:ic|ed))?[ -]?(?:reply|response|responder|message|msg|text)`;
const AWAY = String.raw`(?:i'm|i am)(?: currently)? (?:driving|away|unavailable|out of (?:the )?office|on (?:vacation|holiday|leave))`;

/** Each is how a machine opens or signs its text, so that a request about an auto-reply is not one. */
const FORMS = [
  String.raw`^\W*(?:${LABEL}|out of (?:the )?office(?: reply)?) ?(?:[:\])*]|- )`,
  String.raw`(?:^\W*|[.!] \W*)this is an? ${LABEL}\b`,
  String.raw`(?:[(\[]|[.!] |- )${LABEL}\W*$`,
  String.raw`\bsent from my (?:car|vehicle)\W*$|\bsent (?:by|via|from) (?:android auto|driving mode)\W*$`,
  String.raw`^(?:i'm|i am) driving with (?:do not disturb|focus)\b`,
  String.raw`^\W*(?:i'm|i am) not receiving notifications\b`,
  String.raw`^(?:[^.!]{0,50}[.!,] )?${AWAY}\b.{0,100}\b(?:i'll|will) (?:get back to you|(?:respond|reply) (?:to your (?:message|text)|when|as soon|upon)|see your (?:message|text))`,
  String.raw`^(?:[^.!]{0,50}[.!,] )?(?:this|the) (?:phone )?(?:number|line|inbox|mailbox)(?: you \w+)? (?:is (?:not |un)monitored|(?:does not|doesn't|cannot|can't) (?:accept|receive) (?:text|sms|incoming|messages))`,
  String.raw`^thanks?(?: you)? for (?:your (?:message|text)|contacting|texting|reaching out)\b.{0,100}\b(?:we(?:'ll| will)|someone will) (?:get back|respond|reply|be in touch)`,
].map((form) => new RegExp(form, 'i'));

const ASKS_FOR_REMINDER = /\bremind me\b/i;

/** Whether a text reads as one that a phone, a car or a business sends by itself. */
export function isAutoReply(text: string): boolean {
  const plain = toPlainPunctuation(text).replace(/\s+/g, ' ').trim();
  return FORMS.some((form) => form.test(plain)) && !ASKS_FOR_REMINDER.test(plain);
}
