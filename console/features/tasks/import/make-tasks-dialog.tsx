import type { ReactNode } from 'react';
import { Dialog, DialogClose } from '../../../../common/web/dialog.js';
import { Preview } from './preview.js';

export function MakeTasksDialog({
  lines,
  onClose,
}: {
  lines: string;
  onClose: () => void;
}): ReactNode {
  return (
    <Dialog
      wide
      onOpenChange={onClose}
      title="Turn into tasks"
      description="Tick the lines you want as tasks. The note stays as it is."
    >
      <Preview content={lines} onAdded={onClose} wayOut={<DialogClose />} />
    </Dialog>
  );
}
