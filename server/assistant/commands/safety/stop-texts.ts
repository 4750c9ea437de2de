import { MessagesService } from '../../../conversations/messages.service.js';
import { Outbox } from '../../../conversations/outbox.js';
import { isOptOut } from '../../../language/guard/opt-out.js';
import { paragraph } from '../../../language/wording/phrasing.js';
import { ConsentService } from '../../../profiles/consent.service.js';
import { subscriptionLink } from '../../../scheduler/wording/links.js';
import { defineCommand, nothing } from '../command.js';
import { reported } from '../reply-part.js';
import { NOTHING_TO_UNDO } from '../talk/stock-reply.js';

export const stopTexts = defineCommand({
  name: 'stop_texts',
  description: 'They want no more texts at all. Not for a pause, or for one reminder.',
  input: nothing,
  risk: 'irreversible',
  examples: ['stop texting me'],
  uses: { consent: ConsentService, outbox: Outbox, messages: MessagesService },
  async run(_, { consent, outbox, messages, profile, text, changed }) {
    // What the guard can read took effect as it arrived, and a START may have followed it since.
    if (!profile.optedOutAt && !text.consentChange && !isOptOut(text.body)) {
      await consent.optOut(profile, 'plain_words');
      await outbox.withdrawAll(profile);
      await messages.change(text, { consentChange: 'opted_out' });
    }
    const isNews = text.consentChange === 'opted_out';
    if (isNews) changed();
    return isNews;
  },
  undo: (_, { profile }) =>
    profile.optedOutAt ? 'Only START turns texts on again.' : NOTHING_TO_UNDO,
  describe: () => 'stop texting you altogether',
  confirm(isNews, replier) {
    const says = paragraph(
      `Okay, no more texts from ${replier.product.name}. Reply START to resume.`,
      replier.isPaying && `Billing continues until you cancel at ${subscriptionLink(replier)}`,
    );
    return reported(says, { isFinal: true, isSensitive: true, isRequired: isNews });
  },
});
