import { z } from 'zod';
import { userText } from '../../../../common/contracts/endpoint.js';
import { MAX_NOTE_LENGTH } from '../../../../common/contracts/notes.js';
import { inflect } from '../../../language/wording/phrasing.js';
import { NOTES_ARE_FULL, NotesService } from '../../../tasks/notes.service.js';
import { defineCommand } from '../command.js';
import { quote, reported } from '../reply-part.js';

export const addNote = defineCommand({
  name: 'add_note',
  description: 'Save a note or a brain dump, word for word.',
  input: z.object({ text: userText.min(1).max(MAX_NOTE_LENGTH) }),
  risk: 'reversible',
  examples: ['note: gift ideas for Sam'],
  uses: { notes: NotesService },
  async run({ text }, { notes, profile, changed }) {
    const note = await notes.add(profile.id, text);
    if (!note) return null;
    changed({ id: note.id });
    return note.body.split('\n').filter((line) => line.trim()).length;
  },
  async undo({ id }: { id: string }, { notes, profile }) {
    await notes.discard(profile.id, id);
    return reported('Undone. That note is deleted.');
  },
  describe: ({ text }, describer) => `save the note ${quote(text, describer)}`,
  confirm: (lines) => ({
    says:
      lines === null ? NOTES_ARE_FULL : inflect(`Saved [|${lines} lines ]to your notes.`, lines),
  }),
});
