import { z } from 'zod';
import { userText } from '../../../../common/contracts/endpoint.js';
import { ContactsService, MOST_CONTACTS } from '../../../integrations/drafts/contacts.service.js';
import { defineCommand } from '../command.js';
import { reported } from '../reply-part.js';

export const rememberAddress = defineCommand({
  name: 'remember_address',
  description: "Keep someone's email address.",
  input: z.object({ name: userText, address: userText }),
  risk: 'reversible',
  // So that a contact is always something that the user said.
  isInternal: true,
  examples: ["Dana's email is dana@example.com"],
  uses: { contacts: ContactsService },
  async run({ name, address }, { contacts, profile, changed }) {
    const earlier = await contacts.named(profile.id, name);
    if (!(await contacts.remember(profile.id, name, address))) return null;
    changed({ name, address: earlier?.address });
    return { name, address };
  },
  async undo({ name, address }: { name: string; address?: string }, { contacts, profile }) {
    const contact = await contacts.named(profile.id, name);
    if (address) await contacts.remember(profile.id, name, address);
    else if (contact) await contacts.forget(profile.id, contact.id);
    return reported(`Undone. I have ${address ?? 'no address'} for ${asTheirs(name)}.`);
  },
  confirm: (saved) =>
    reported(
      saved
        ? `Saved ${saved.address} for ${asTheirs(saved.name)}.`
        : `I can keep ${MOST_CONTACTS} addresses, so I haven't kept that one.`,
    ),
});

function asTheirs(name: string): string {
  return name.replace(/^my /i, 'your ');
}
