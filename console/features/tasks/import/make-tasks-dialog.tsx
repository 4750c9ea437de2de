import type { ReactNode } from 'react';
import { Button } from '../../../../common/web/button.js';
import { Dialog } from '../../../../common/web/dialog.js';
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
      open
      onOpenChange={onClose}
      title="Turn into tasks"
      description="Tick the lines you want as tasks. The note stays as it is."
    >
      <Preview
        content={lines}
        onAdded={onClose}
        wayOut={
          <Button variant="outline" onClick={onClose}>
            Cancel
          </Button>
        }
      />
    </Dialog>
  );
}
