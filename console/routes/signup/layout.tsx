import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '../../../common/web/button.js';
import { SignUpFrame } from '../../features/sign-up/frame.js';
import { StepGuard } from '../../features/sign-up/step-guard.js';
import { pendingCodeQuery } from '../../shared/pending-code.js';
import { useSignOut } from '../../shared/sign-out.js';
import { QueryState } from '../../ui/query-state.js';

export function Component(): ReactNode {
  const signOut = useSignOut();
  const pendingCode = useQuery(pendingCodeQuery);
  return (
    <SignUpFrame
      action={
        <Button
          variant="ghost"
          size="sm"
          className="-mr-3"
          busy={signOut.isPending}
          onClick={() => signOut.mutate()}
        >
          Log Out
        </Button>
      }
    >
      <QueryState query={pendingCode}>{(code) => <StepGuard hasCode={code !== null} />}</QueryState>
    </SignUpFrame>
  );
}
