import { useSuspenseQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatPhone } from '../../../common/web/phone-number.js';
import { CodeForm } from '../../features/phone/code-form.js';
import { Step } from '../../features/sign-up/step.js';
import { pendingCodeQuery } from '../../shared/pending-code.js';
import { useTitle } from '../../shared/title.js';

/** Once the number is verified, the step guard moves on. */
export function Component(): ReactNode {
  useTitle('Verify');
  const pending = useSuspenseQuery(pendingCodeQuery).data;
  if (!pending) return null;
  return (
    <Step
      name="verify"
      heading="Check your texts"
      note={
        <>
          Enter the 6-digit code sent to{' '}
          <span className="font-medium whitespace-nowrap text-ink">
            {formatPhone(pending.phone)}
          </span>
        </>
      }
    >
      <CodeForm pending={pending} />
    </Step>
  );
}
