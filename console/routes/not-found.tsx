import { useEffect, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { buttonClass } from '../../common/web/button.js';
import { useTitle } from '../shared/title.js';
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
      <Link to="/" className={buttonClass({ size: 'lg' })}>
        Return to Home
      </Link>
    </DeadEnd>
  );
}
