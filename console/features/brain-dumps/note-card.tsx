import { clsx } from 'clsx';
import { ListPlus, Pencil, Trash2 } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import type { NoteView } from '../../../common/contracts/notes.js';
import { messageOf } from '../../shared/api.js';
import { useProfile } from '../../shared/profile.js';
import { formatDayAndTime } from '../../shared/time.js';
import { Button } from '../../ui/button.js';
import { ConfirmDialog, Dialog } from '../../ui/dialog.js';
import { LinkedText } from '../../ui/linked-text.js';
import { EditNote } from './note-form.js';
import { useDeleteNote } from './queries.js';

/** Past either, a note is sure to run over the six lines that show, at any width. */
const FOLDS_AFTER = { lines: 8, characters: 900 };

function NoteBody({ body }: { body: string }): ReactNode {
  const [isUnfolded, setUnfolded] = useState(false);
  const folds = body.length > FOLDS_AFTER.characters || body.split('\n').length > FOLDS_AFTER.lines;
  return (
    <>
      <p
        dir="auto"
        className={clsx(
          'mt-2 leading-relaxed wrap-anywhere whitespace-pre-wrap',
          folds && !isUnfolded && 'line-clamp-6',
        )}
      >
        <LinkedText>{body}</LinkedText>
      </p>
      {folds && (
        <Button
          variant="link"
          size="sm"
          className="-ml-3"
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          {isUnfolded ? 'Show less' : 'Read all'}
        </Button>
      )}
    </>
  );
}

export function NoteCard({
  note,
  onMakeTasks,
}: {
  note: NoteView;
  onMakeTasks: (lines: string) => void;
}): ReactNode {
  const id = useId();
  const [dialog, setDialog] = useState<'edit' | 'delete' | null>(null);
  const remove = useDeleteNote(note.id);
  const close = (): void => setDialog(null);
  return (
    <article aria-labelledby={id} className="card p-4 sm:px-6 sm:py-5">
      <h2 id={id} className="text-sm font-medium text-muted">
        {formatDayAndTime(note.createdAt, useProfile())}
      </h2>
      <NoteBody body={note.body} />
      <div className="mt-3 -mr-2 flex items-center">
        <Button variant="soft" size="sm" className="mr-auto" onClick={() => onMakeTasks(note.body)}>
          <ListPlus aria-hidden />
          Turn into tasks
        </Button>
        <Button
          variant="ghost"
          size="icon"
          aria-label="Edit"
          title="Edit"
          onClick={() => setDialog('edit')}
        >
          <Pencil aria-hidden />
        </Button>
        <Button
          variant="ghost"
          size="icon"
          aria-label="Delete"
          title="Delete"
          onClick={() => setDialog('delete')}
        >
          <Trash2 aria-hidden />
        </Button>
      </div>
      <Dialog wide open={dialog === 'edit'} onOpenChange={close} title="Edit brain dump">
        <EditNote note={note} onClose={close} />
      </Dialog>
      <ConfirmDialog
        destructive
        open={dialog === 'delete'}
        onOpenChange={close}
        title="Delete this brain dump?"
        description="This cannot be undone. Tasks that you made from it stay."
        confirmLabel="Delete"
        busy={remove.isPending}
        error={remove.error && messageOf(remove.error)}
        onConfirm={() => remove.mutate(undefined, { onSuccess: close })}
      />
    </article>
  );
}
