import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { messageOf } from '../../../common/web/api.js';
import { Button, type ButtonLook } from '../../../common/web/button.js';

interface Props extends ButtonLook {
  open: () => Promise<{ url: string }>;
  children: ReactNode;
}

/** Asks the server for one of Stripe's pages, and goes there. */
export function StripeButton({ open, ...button }: Props): ReactNode {
  const opening = useMutation({
    mutationFn: open,
    onSuccess: ({ url }) => window.location.assign(url),
    onError: (error) => toast.error(messageOf(error)),
  });
  return <Button {...button} busy={opening.isPending} onClick={() => opening.mutate()} />;
}
