import { useSuspenseQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { formatPhone } from '../../../common/web/phone-number.js';
import { PhoneForm } from '../../features/phone/phone-form.js';
import { Step } from '../../features/sign-up/step.js';
import { pathOf } from '../../features/sign-up/steps.js';
import { pendingCodeQuery } from '../../shared/pending-code.js';
import { useProfile } from '../../shared/profile.js';
import { useTitle } from '../../shared/title.js';
import { ButtonLink } from '../../ui/button-link.js';

export function Component(): ReactNode {
  useTitle('Your Number');
  const navigate = useNavigate();
  const { phone } = useProfile();
  const pending = useSuspenseQuery(pendingCodeQuery).data;

  if (phone) {
    return (
      <Step
        name="phone-request"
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
      name="phone-request"
      heading="Drop your number. That's where I'll text you."
      note="I'll send a code to make sure it's yours."
    >
      <PhoneForm pending={pending} onSent={() => void navigate(pathOf('verify'))} />
    </Step>
  );
}
