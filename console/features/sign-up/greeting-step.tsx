import type { ReactNode } from 'react';
import { useSite } from '../../../common/web/site.js';
import { useProfile } from '../../shared/profile.js';
import { ButtonLink } from '../../ui/button-link.js';
import { Step } from './step.js';
import { pathOf } from './steps.js';

export function GreetingStep(): ReactNode {
  const { name } = useProfile();
  const { productName } = useSite();
  return (
    <Step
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
