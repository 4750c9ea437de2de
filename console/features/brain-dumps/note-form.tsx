import { useState, type ReactNode } from 'react';
import type { NoteView } from '../../../common/contracts/notes.js';
import { Button } from '../../../common/web/button.js';
import { FormDialog } from '../../../common/web/dialog.js';
import { TextArea } from '../../../common/web/field.js';
import { Form } from '../../../common/web/form.js';
import { typedSince } from '../../shared/typed-since.js';
import { useSaveNote } from './queries.js';

const GROWING =
  '[&_textarea]:field-sizing-content [&_textarea]:max-h-[55dvh] [&_textarea]:min-h-28';

export function NewNote(): ReactNode {
  const [body, setBody] = useState('');
  const save = useSaveNote();
  const submit = (): void => save.mutate(body, { onSuccess: () => setBody(typedSince(body)) });
  return (
    <Form onSubmit={submit} className="card p-4 sm:p-6">
      <TextArea
        label="What's on your mind?"
        className={GROWING}
        placeholder="One thought a line. It doesn't have to be tidy."
        value={body}
        onChange={(event) => setBody(event.target.value)}
        error={save.error}
      />
      <div className="mt-3 flex items-center justify-between gap-4">
        <p className="text-sm text-muted">Or send a text that starts with “note:”</p>
        <Button type="submit" busy={save.isPending}>
          Save
        </Button>
      </div>
    </Form>
  );
}

export function EditNote({ note, onClose }: { note: NoteView; onClose: () => void }): ReactNode {
  const [body, setBody] = useState(note.body);
  const save = useSaveNote(note.id);
  const submit = (): void => save.mutate(body, { onSuccess: onClose });
  return (
    <FormDialog
      wide
      onOpenChange={onClose}
      title="Edit brain dump"
      onSubmit={submit}
      mutation={{ isPending: save.isPending }}
    >
      <TextArea
        label="Brain dump"
        hideLabel
        rows={8}
        className={GROWING}
        value={body}
        onChange={(event) => setBody(event.target.value)}
        error={save.error}
      />
    </FormDialog>
  );
}
