import { useEffect, useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { CODE_LENGTH } from '../../../common/contracts/onboarding.js';
import { hasCode } from '../../../common/web/api.js';
import { Button } from '../../../common/web/button.js';
import { FieldError } from '../../../common/web/field.js';
import { Form } from '../../../common/web/form.js';
import type { PendingCode } from '../../shared/pending-code.js';
import { toastFailure } from '../../shared/toast-failure.js';
import { SandboxNote } from '../../ui/sandbox-note.js';
import { whyNotVerified } from './announce.js';
import { CodeBoxes } from './code-boxes.js';
import { useRequestCode, useVerifyCode } from './queries.js';

const EMPTY_BOXES = Array.from({ length: CODE_LENGTH }, () => '');
const TICK_MS = 250;

/** Counted from the clock, since timers stop while a phone shows its messages instead of this page. */
function useSecondsToResend({ resendInSeconds, knownAt }: PendingCode): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return Math.max(0, resendInSeconds - Math.floor(Math.max(0, now - knownAt) / 1000));
}

function ResendButton({
  pending,
  onResent,
}: {
  pending: PendingCode;
  onResent: () => void;
}): ReactNode {
  const request = useRequestCode();
  const seconds = useSecondsToResend(pending);

  function resend(): void {
    request.mutate(
      { phone: pending.phone, consent: pending.consent },
      {
        onSuccess: () => {
          toast.success('Code resent!', {
            description: 'Check your text messages for the new verification code.',
          });
          onResent();
        },
        onError: (error) => toastFailure('Failed to resend code. Please try again.', error),
      },
    );
  }

  return (
    <Button
      variant="link"
      disabled={seconds > 0}
      busy={request.isPending}
      onClick={resend}
      className="w-full tabular-nums disabled:text-muted disabled:opacity-100"
    >
      {seconds > 0 ? `Resend code in ${seconds}s` : 'Resend code'}
    </Button>
  );
}

export function CodeForm({
  pending,
  onVerified,
}: {
  pending: PendingCode;
  onVerified?: () => void;
}): ReactNode {
  const [boxes, setBoxes] = useState(EMPTY_BOXES);
  const verify = useVerifyCode(onVerified);
  const code = boxes.join('');

  function change(next: string[]): void {
    setBoxes(next);
    if (verify.isError) verify.reset();
  }

  function submit(): void {
    verify.mutate(code, {
      onError: (error) => {
        if (!hasCode(error, 'wrong_code')) return;
        toast.error('Invalid Code', { description: 'Please check your code and try again.' });
      },
    });
  }

  return (
    <Form onSubmit={submit} className="flex flex-col gap-4">
      <CodeBoxes boxes={boxes} onChange={change} invalid={hasCode(verify.error, 'wrong_code')} />
      <FieldError>{whyNotVerified(verify.error)}</FieldError>
      <Button
        type="submit"
        size="lg"
        disabled={code.length < CODE_LENGTH}
        busy={verify.isPending}
        className="mt-2"
      >
        Continue
      </Button>
      <ResendButton pending={pending} onResent={() => change(EMPTY_BOXES)} />
      <SandboxNote phone={pending.phone} className="rounded-2xl" />
    </Form>
  );
}
