import type { ReactNode } from 'react';
import { useSite } from '../../../common/web/site.js';
import { Step } from '../../features/sign-up/step.js';
import { pathOf } from '../../features/sign-up/steps.js';
import { useProfile } from '../../shared/profile.js';
import { useTitle } from '../../shared/title.js';
import { ButtonLink } from '../../ui/button-link.js';

export function Component(): ReactNode {
  useTitle('Welcome');
  const { name } = useProfile();
  const { productName } = useSite();
  return (
    <Step
      name="post-verify-welcome"
      heading={
        <>
          <span className="block text-accent">Hey {name} </span>I'm {productName}, your
          accountability partner.
        </>
      }
      note="Answer a few questions so I can get to work."
    >
      <ButtonLink to={pathOf('adhd')} size="lg" className="w-full">
        Let's Go
      </ButtonLink>
    </Step>
  );
}
