import type { ReactNode } from 'react';
import { Toaster } from 'sonner';
import { buttonClass } from '../../common/web/button.js';

const DURATION_MS = 5000;
const ABOVE_FOOTER = { bottom: 52 };

export function Toasts(): ReactNode {
  return (
    <Toaster
      position="bottom-right"
      duration={DURATION_MS}
      offset={ABOVE_FOOTER}
      mobileOffset={ABOVE_FOOTER}
      className="pointer-events-auto font-sans!"
      toastOptions={{
        unstyled: true,
        classNames: {
          toast:
            'flex w-full items-center gap-3 rounded-2xl border border-line bg-surface p-4 text-sm text-ink shadow-float',
          content: 'min-w-0 flex-1 wrap-anywhere',
          title: 'font-semibold',
          description: 'mt-0.5 text-muted',
          success: '[&_[data-icon]]:text-accent',
          error: '[&_[data-icon]]:text-danger',
          actionButton: buttonClass({ variant: 'outline' }),
        },
      }}
    />
  );
}
