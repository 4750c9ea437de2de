import { toast } from 'sonner';
import { messageOf } from '../../common/web/api.js';

export function toastFailure(title: string, error: unknown): void {
  toast.error(title, { description: messageOf(error) });
}
