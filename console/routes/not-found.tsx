import { useEffect, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useTitle } from '../shared/title.js';
import { ButtonLink } from '../ui/button-link.js';
import { DeadEnd } from '../ui/dead-end.js';

export function Component(): ReactNode {
  const { pathname } = useLocation();
  useTitle('Page not found');
  useEffect(() => console.warn('No page at', pathname), [pathname]);
  return (
    <DeadEnd
      code="404"
      title="Oops! Page not found"
      description="The link may be old, or the address may have a typo."
    >
      <ButtonLink to="/" size="lg">
        Return to Home
      </ButtonLink>
    </DeadEnd>
  );
}
