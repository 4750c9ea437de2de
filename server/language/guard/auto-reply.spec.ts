import { isAutoReply } from './auto-reply.js';

it.each([
  'I’m driving with Focus turned on. I’ll see your message when I get where I’m going.',
  '(I’m not receiving notifications. If this is urgent, reply “urgent” to send a notification through with your original message.)',
  "I'm driving right now - Sent from My Car",
  "[Auto-Reply] I'm in a meeting until 3.",
  'Auto reply: done for the day, back tomorrow at 9',
  "Can't talk now. This is an automated message.",
  'Busy, call you later (auto-reply)',
  'Hi! I am currently out of the office until Jan 20 and will respond when I return.',
  "I'm driving and will get back to you soon.",
  'Sorry, this number does not accept text messages.',
  "Thanks for contacting Joe's Plumbing! We'll get back to you shortly.",
])('takes %j for a machine', (text) => expect(isAutoReply(text)).toBe(true));

it.each([
  'set up my out of office auto-reply',
  'turn off the auto reply tomorrow',
  'auto reply is done',
  'out of office until Friday, pause please',
  "I'm driving, remind me in 20 minutes",
  "I'm driving, will do it when I get home",
  "I'm on vacation until Monday",
  'remind me to buy oil - Sent from my car',
  'thanks for your message, did it',
  'done. Sent from my iPhone',
])('takes %j for a person', (text) => expect(isAutoReply(text)).toBe(false));
