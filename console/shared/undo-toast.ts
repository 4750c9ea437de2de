import { toast } from 'sonner';

/** Longer than other toasts: it has a time to check and a button to reach. */
const UNDO_TOAST_MS = 10_000;

export function toastWithUndo(title: string, description: string, undo: () => void): void {
  toast.success(title, {
    description,
    duration: UNDO_TOAST_MS,
    action: { label: 'Undo', onClick: undo },
  });
}
