import { getsReminder } from '../../../billing/access.js';
import { paragraph } from '../../../language/wording/phrasing.js';
import { defineCommand, nothing } from '../command.js';

export const help = defineCommand({
  name: 'help',
  description: 'The answer that carriers require to HELP.',
  input: nothing,
  risk: 'talk',
  isInternal: true,
  examples: ['help'],
  run: () => null,
  confirm(_, replier) {
    const { name, supportContact } = replier.product;
    const says = paragraph(
      getsReminder(replier, replier.now)
        ? `${name}: text me a task and a time, and I'll remind you.`
        : `${name}: I keep your list, but reminders are off without a plan.`,
      `For support, contact ${supportContact}. Reply STOP to end all texts.`,
    );
    return { says, isSensitive: true, isRequired: true };
  },
});
