import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { buttonClass } from '../../../common/web/button.js';
import { useSite } from '../../../common/web/site.js';
import { Step } from '../../features/sign-up/step.js';
import { pathOf } from '../../features/sign-up/steps.js';
import { useProfile } from '../../shared/profile.js';
import { useTitle } from '../../shared/title.js';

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
      <Link to={pathOf('adhd')} className={buttonClass({ size: 'lg', className: 'w-full' })}>
        Let's Go
      </Link>
    </Step>
  );
}
