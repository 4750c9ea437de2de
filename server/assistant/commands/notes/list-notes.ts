import { inflect } from '../../../language/wording/phrasing.js';
import { shorten } from '../../../language/wording/titles.js';
import { NotesService } from '../../../tasks/notes.service.js';
import { defineCommand, nothing } from '../command.js';

const NOTES_SHOWN = 3;
const NOTE_LENGTH = 140;

export const listNotes = defineCommand({
  name: 'list_notes',
  description: 'Their newest notes and brain dumps.',
  input: nothing,
  risk: 'read',
  examples: ['show my notes'],
  uses: { notes: NotesService },
  async run(_, { notes, profile }) {
    const [newest, total] = await notes.newest(profile.id, NOTES_SHOWN);
    return { newest: newest.map(({ body }) => body), total };
  },
  confirm({ newest, total }, { titleLength, product }) {
    if (total === 0) return { says: 'No notes yet. Start a text with "note:" and I\'ll keep it.' };
    const hidden = total - newest.length;
    const lines = [
      inflect(hidden > 0 ? 'Your latest [note|notes]:' : 'Your [note|notes]:', newest.length),
      ...newest.map((note) => `- ${shorten(note, Math.max(titleLength, NOTE_LENGTH))}`),
      ...(hidden > 0 ? [`...and ${hidden} more at ${product.url}`] : []),
    ];
    return { says: lines.join('\n') };
  },
});
