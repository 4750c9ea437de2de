import type { ReactNode } from 'react';
import { Logo } from '../../common/web/logo.js';
import { Loading } from '../../common/web/spinner.js';
import { useSandboxState } from './api.js';
import { HeldPhone } from './held-phone.js';
import { Switcher } from './holder/switcher.js';
import { useHeldNumber } from './holder/use-held-number.js';
import { Welcome } from './holder/welcome.js';
import { Problem } from './problem.js';

export function App(): ReactNode {
  const { data: state, error } = useSandboxState();
  const [held, hold] = useHeldNumber(state?.users[0]?.phone ?? state?.numbers[0]);

  if (!state) {
    return (
      <main className="grid min-h-svh place-items-center p-4">
        {error ? <Problem>{error.message}</Problem> : <Loading className="m-auto" />}
      </main>
    );
  }

  return (
    <div className="mx-auto max-w-6xl px-3 pb-6 sm:px-6">
      <header className="flex flex-wrap items-center justify-between gap-3 py-3 sm:py-5">
        <h1 className="flex items-center gap-2.5 text-lg font-semibold tracking-tight">
          <Logo className="size-7" />
          {state.productName} <span className="badge tracking-normal">Sandbox</span>
        </h1>
        <Switcher state={state} held={held} onHold={hold} />
      </header>
      <main className="grid grid-cols-1 gap-4">
        {error && <Problem>{error.message} This page keeps trying.</Problem>}
        {held ? (
          <HeldPhone key={held} state={state} number={held} unreachable={error !== null} />
        ) : (
          <Welcome state={state} onCreated={hold} />
        )}
      </main>
    </div>
  );
}
