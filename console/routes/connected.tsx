import { useEffect, type ReactNode } from 'react';
import { Link, Navigate, useLocation } from 'react-router';
import { buttonClass } from '../../common/web/button.js';
import { readOutcome, wordOutcome } from '../features/integrations/outcome.js';
import { reportAndClose } from '../features/integrations/popup.js';
import { useTitle } from '../shared/title.js';
import { DeadEnd } from '../ui/dead-end.js';

function LastPage({ title, description }: ReturnType<typeof wordOutcome>): ReactNode {
  const { search } = useLocation();
  useTitle(title);
  useEffect(() => reportAndClose(search), [search]);
  return (
    <DeadEnd title={title} description={`${description} You can close this window.`}>
      <Link to="/integrations" className={buttonClass({ variant: 'outline' })}>
        See your tools
      </Link>
    </DeadEnd>
  );
}

/** The last page of the popup. It is seen only if the browser will not let it close itself. */
export function Component(): ReactNode {
  const outcome = readOutcome(new URLSearchParams(useLocation().search));
  return outcome ? <LastPage {...wordOutcome(outcome)} /> : <Navigate to="/integrations" replace />;
}
