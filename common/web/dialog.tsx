import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Primitive } from 'radix-ui';
import { useRef, type ReactNode } from 'react';
import { Button, buttonClass } from './button.js';
import { FieldError } from './field.js';
import { Form } from './form.js';

interface DialogProps {
  open: boolean;
  onOpenChange: (open: boolean) => void;
  title: string;
  description?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

export function Dialog({
  open,
  onOpenChange,
  title,
  description,
  wide,
  children,
}: DialogProps): ReactNode {
  // Radix returns the focus only to a trigger of its own, and these dialogs are opened by state.
  const opener = useRef<Element>(null);
  return (
    <Primitive.Root open={open} onOpenChange={onOpenChange}>
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-40 grid grid-cols-1 place-items-center overflow-y-auto bg-scrim p-3">
          <Primitive.Content
            {...(description ? {} : { 'aria-describedby': undefined })}
            onOpenAutoFocus={() => {
              opener.current = document.activeElement;
            }}
            onCloseAutoFocus={() => {
              // This runs a moment after closing, by when the focus may have gone somewhere on purpose.
              const isAdrift = document.activeElement === document.body;
              if (isAdrift && opener.current instanceof HTMLElement) opener.current.focus();
            }}
            className={clsx(
              'relative w-full animate-arrive rounded-card border border-line bg-surface p-5 shadow-float outline-none sm:p-6',
              wide ? 'max-w-2xl' : 'max-w-md',
            )}
          >
            <Primitive.Title className="pr-9 text-lg font-semibold tracking-tight wrap-anywhere">
              {title}
            </Primitive.Title>
            {description && (
              <Primitive.Description className="mt-1.5 text-sm wrap-anywhere text-muted">
                {description}
              </Primitive.Description>
            )}
            <div className="mt-5">{children}</div>
            <Primitive.Close
              aria-label="Close"
              className={buttonClass({
                variant: 'ghost',
                size: 'icon',
                className: 'absolute top-3.5 right-3.5',
              })}
            >
              <X aria-hidden />
            </Primitive.Close>
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}

export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="mt-5 flex flex-col-reverse gap-2 sm:flex-row sm:justify-end">{children}</div>
  );
}

interface DialogFormProps {
  onSubmit: () => void;
  onCancel: () => void;
  busy: boolean;
  error?: Error | null;
  label?: string;
  children: ReactNode;
}

export function DialogForm(props: DialogFormProps): ReactNode {
  const { onSubmit, onCancel, busy, error, label = 'Save', children } = props;
  return (
    <Form onSubmit={() => onSubmit()} className="space-y-4">
      {children}
      <FieldError>{error}</FieldError>
      <DialogActions>
        <Button variant="outline" onClick={onCancel}>
          Cancel
        </Button>
        <Button type="submit" busy={busy}>
          {label}
        </Button>
      </DialogActions>
    </Form>
  );
}

interface ConfirmDialogProps extends Omit<DialogProps, 'children' | 'wide'> {
  confirmLabel: string;
  /** The dialog stays open: close it once the action has worked. */
  onConfirm: () => void;
  destructive?: boolean;
  busy?: boolean;
  error?: Error | null;
  children?: ReactNode;
}

export function ConfirmDialog({
  confirmLabel,
  onConfirm,
  destructive,
  busy,
  error,
  children,
  ...dialog
}: ConfirmDialogProps): ReactNode {
  return (
    <Dialog {...dialog}>
      {children}
      <FieldError>{error}</FieldError>
      <DialogActions>
        <Button variant="outline" onClick={() => dialog.onOpenChange(false)}>
          Cancel
        </Button>
        <Button variant={destructive ? 'destructive' : 'default'} busy={busy} onClick={onConfirm}>
          {confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
