import { useEffect, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { readOutcome, wordOutcome } from '../features/integrations/outcome.js';
import { reportAndClose } from '../features/integrations/popup.js';
import { useTitle } from '../shared/title.js';
import { ButtonLink } from '../ui/button-link.js';
import { DeadEnd } from '../ui/dead-end.js';

function LastPage({ title, description }: ReturnType<typeof wordOutcome>): ReactNode {
  const { search } = useLocation();
  useTitle(title);
  useEffect(() => reportAndClose(search), [search]);
  return (
    <DeadEnd title={title} description={`${description} You can close this window.`}>
      <ButtonLink to="/integrations" variant="outline">
        See your tools
      </ButtonLink>
    </DeadEnd>
  );
}

/** The last page of the popup. It is seen only if the browser will not let it close itself. */
export function Component(): ReactNode {
  const outcome = readOutcome(new URLSearchParams(useLocation().search));
  return outcome ? <LastPage {...wordOutcome(outcome)} /> : <Navigate to="/integrations" replace />;
}
