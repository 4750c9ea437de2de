import { useSuspenseQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { formatPhone } from '../../../common/web/phone-number.js';
import { CodeForm } from '../../features/phone/code-form.js';
import { PhoneForm } from '../../features/phone/phone-form.js';
import { Step } from '../../features/sign-up/step.js';
import { pathOf } from '../../features/sign-up/steps.js';
import { pendingCodeQuery } from '../../shared/pending-code.js';
import { useProfile } from '../../shared/profile.js';
import { ButtonLink } from '../../ui/button-link.js';

export function NumberStep(): ReactNode {
  const navigate = useNavigate();
  const { phone } = useProfile();
  const pending = useSuspenseQuery(pendingCodeQuery).data;

  if (phone) {
    return (
      <Step
        heading="Your number is verified"
        note={`${formatPhone(phone)} is linked to your account.`}
      >
        <ButtonLink to={pathOf('post-verify-welcome')} size="lg" className="w-full">
          Continue
        </ButtonLink>
      </Step>
    );
  }
  return (
    <Step
      heading="Drop your number. That's where I'll text you."
      note="I'll send a code to make sure it's yours."
    >
      <PhoneForm pending={pending} onSent={() => void navigate(pathOf('verify'))} />
    </Step>
  );
}

/** Once the number is verified, the next step is due and takes its place. */
export function VerifyStep(): ReactNode {
  const pending = useSuspenseQuery(pendingCodeQuery).data;
  if (!pending) return null;
  return (
    <Step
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
