import type { ReactNode } from 'react';
import type { SandboxState } from '../../control/control-api.js';
import { Logo } from '../../../common/web/logo.js';
import { NewUserForm } from './new-user-form.js';

interface Props {
  state: SandboxState;
  onCreated: (number: string) => void;
}

export function Welcome({ state, onCreated }: Props): ReactNode {
  return (
    <div className="mx-auto flex max-w-2xl flex-col items-center pt-[12vh] text-center">
      <Logo className="size-16" />
      <h2 className="mt-8 text-4xl font-semibold tracking-tight text-balance sm:text-6xl">
        The assistant that <span className="whitespace-nowrap text-accent">texts first.</span>
      </h2>
      <p className="mt-5 max-w-lg text-lg text-pretty text-muted">
        This virtual phone lets you text {state.productName} and skip ahead in time to see it follow
        up, without sending a real SMS.
      </p>
      <div className="mt-9 w-full max-w-xs">
        <NewUserForm state={state} folded onCreated={onCreated} />
      </div>
    </div>
  );
}
