import type { ReactNode } from 'react';
import { Button, buttonClass } from '../../common/web/button.js';
import { DeadEnd } from '../ui/dead-end.js';

export function ErrorScreen(): ReactNode {
  return (
    <DeadEnd
      title="Unexpected Application Error!"
      description="This page ran into a problem. Everything you saved is safe, and reloading usually fixes it."
    >
      <Button size="lg" onClick={() => window.location.reload()}>
        Reload
      </Button>
      <a href="/" className={buttonClass({ variant: 'outline', size: 'lg' })}>
        Return to Home
      </a>
    </DeadEnd>
  );
}
