import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { Navigate, Outlet, ScrollRestoration, useLocation, useNavigate } from 'react-router';
import { toast } from 'sonner';
import { queryClient } from '../../common/web/query-client.js';
import { siteQuery } from '../../common/web/site.js';
import { PROFILE_REFRESH_MS, profileQuery } from '../shared/profile.js';
import { noteDestination, takeDestination, takeSignInNote } from '../shared/sign-in.js';
import { QueryState } from '../ui/query-state.js';
import { redirectFor, type Role } from './access.js';

/** Until someone has been signed in, a page that turns a visitor away is one they had a link to. */
let hasBeenSignedIn = false;

function forgetUser(): void {
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== siteQuery.queryKey[0] });
}

function Admit({ role }: { role: Role }): ReactNode {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const redirect = redirectFor(role, pathname);
  useEffect(() => {
    if (role !== 'visitor') hasBeenSignedIn = true;
    else if (redirect && !hasBeenSignedIn) noteDestination(pathname + search);
  }, [role, redirect, pathname, search]);
  useEffect(() => {
    const hasJustSignedIn = takeSignInNote();
    if (role === 'visitor') {
      forgetUser();
      return;
    }
    const destination = takeDestination();
    if (!hasJustSignedIn) return;
    toast.success('Welcome!', { description: 'Successfully signed in with Google.' });
    if (destination && role === 'member') void navigate(destination, { replace: true });
  }, [role, navigate]);
  return redirect ? <Navigate to={redirect} replace /> : <Outlet />;
}

function Waiting({ query }: { query: Parameters<typeof QueryState>[0]['query'] }): ReactNode {
  return (
    <main className="grid min-h-dvh place-items-center">
      <QueryState query={query} errorTitle="We couldn't load this page">
        {() => null}
      </QueryState>
    </main>
  );
}

function SignedIn(): ReactNode {
  const profile = useQuery({ ...profileQuery, refetchInterval: PROFILE_REFRESH_MS });
  if (!profile.data) return <Waiting query={profile} />;
  const { id, onboardingComplete } = profile.data;
  return <Admit key={id} role={onboardingComplete ? 'member' : 'signing-up'} />;
}

/** Shows no page until it knows who is asking. */
export function Gate(): ReactNode {
  const site = useQuery(siteQuery);
  if (!site.data) return <Waiting query={site} />;
  return (
    <>
      {site.data.signedIn ? <SignedIn /> : <Admit role="visitor" />}
      <ScrollRestoration />
    </>
  );
}
