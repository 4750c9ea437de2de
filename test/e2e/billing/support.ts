import type { TestSandbox } from '../../support/sandbox.js';
import type { TestUser } from '../../support/sandbox-client.js';

/** Presses a button on one of the Stripe stand-in's pages. */
export async function press(url: string, action = 'pay') {
  const body = new URLSearchParams({ action });
  const response = await fetch(url, { method: 'POST', body, redirect: 'manual' });
  await response.text();
  return response;
}

export function codeIn(text: string) {
  return /\/pay\?c=(\w+)$/.exec(text)[1];
}

/** A user, with what they can do about their plan and what Stripe holds on them. */
export async function newPayer(sandbox: TestSandbox, plan: 'trial' | 'active', fields = {}) {
  const user: TestUser = await sandbox.newUser({ plan, ...fields });
  const theirs = (kind: 'subscription' | 'invoice' | 'checkout') => {
    const { ledger } = sandbox.running.stripe;
    const customers = ledger
      .all('customer')
      .filter(({ metadata }) => metadata.profileId === user.id);
    return ledger.all(kind).filter((row) => customers.some(({ id }) => id === row.customer));
  };
  const open = async (page: 'checkout' | 'portal'): Promise<string> => {
    const { status, body } = await user.api('POST', `/api/subscription/${page}`);
    if (status !== 200) throw new Error(body.error.code);
    return body.url;
  };
  return Object.assign(user, {
    theirs,
    open,
    subscribes: async () => press(await open('checkout')),
    inPortal: async (action: string) => press(await open('portal'), action),
    /** Once every webhook so far has been acted on. */
    plan: async () => {
      await user.texts();
      return (await user.api('GET', '/api/subscription')).body;
    },
    running: () =>
      theirs('subscription').filter((row) => 'status' in row && row.status !== 'canceled'),
    payments: () =>
      theirs('invoice').filter((row) => 'isPaid' in row && row.isPaid && !row.isRefunded).length,
  });
}

/** Keeps earlier tests' users from filling the clock's later moves with texts. */
export function removeUsers(sandbox: TestSandbox) {
  const { stripe } = sandbox.running;
  Object.assign(stripe, { failing: null }).webhooks.intercept = null;
  return sandbox.rows.removeUsers();
}
