import Stripe from 'stripe';
import { checkStripe } from '../../../server/billing/check-stripe.js';
import { useSandbox, type TestSandbox } from '../../support/sandbox.js';
import { newPayer, press, removeUsers } from './support.js';

const JUMP = { jump: true };

const sandbox = useSandbox({ LOG_LEVEL: 'silent' });
let stripe: TestSandbox['running']['stripe'];
beforeAll(async () => {
  stripe = sandbox.running.stripe;
});
afterEach(() => removeUsers(sandbox));

function holdEvents() {
  const held = [];
  stripe.webhooks.intercept = (event) => held.push(event);
  return held;
}

describe('webhooks', () => {
  it('that repeat and arrive out of order leave the plan as Stripe has it', async () => {
    const user = await newPayer(sandbox, 'trial');
    await sandbox.wait({ days: 8, hours: 5 }, JUMP);
    const held = holdEvents();
    await user.subscribes();
    const [created, updated] = held.filter(({ type }) => type.startsWith('customer.'));
    expect([created, updated].map(({ data }) => data.object.status)).toEqual([
      'incomplete',
      'active',
    ]);
    const looks = async () => (await sandbox.rows.all('billing_accounts'))[0].looks_begun;
    const [looksBefore, textsBefore] = [await looks(), await user.texts()];

    for (const event of [updated, updated, created]) {
      expect(await stripe.webhooks.deliver(event)).toBe(200);
      expect((await user.plan()).status).toBe('active');
    }
    expect(await looks()).toBe(looksBefore + 2);
    expect(await user.texts()).toEqual(textsBefore);

    stripe.webhooks.intercept = null;
    stripe.cycle.end(stripe.ledger.find('subscription', updated.data.object.id));
    expect((await user.plan()).status).toBe('canceled');
    for (const id of [updated.id, 'evt_never_seen']) {
      await stripe.webhooks.deliver({ ...updated, id });
      expect((await user.plan()).status).toBe('canceled');
    }
  });

  it('takes only a fresh signature of the very bytes sent', async () => {
    const payload = JSON.stringify({
      id: 'evt_1',
      object: 'event',
      type: 'invoice.paid',
      data: { object: { customer: 'cus_unknown' } },
    });
    const sign = (options = {}) =>
      Stripe.webhooks.generateTestHeaderString({
        payload,
        secret: stripe.settings.STRIPE_WEBHOOK_SECRET,
        ...options,
      });
    const post = async (signature: string, body = payload) => {
      const headers = { 'Stripe-Signature': signature, 'Content-Type': 'application/json' };
      return (await fetch(`${sandbox.url}/webhooks/stripe`, { method: 'POST', headers, body }))
        .status;
    };
    expect([
      await post(sign()),
      await post(sign(), `${payload} `),
      await post(sign(), ''),
      await post(''),
      await post(sign({ secret: 'whsec_other' })),
      await post(sign({ timestamp: Math.floor(Date.now() / 1000) - 301 })),
    ]).toEqual([200, 400, 400, 400, 400, 400]);
  });

  it('follows a payment, a failure and a new card when every one is lost', async () => {
    const user = await newPayer(sandbox, 'trial');
    await sandbox.wait({ days: 7, minutes: -4 }, JUMP);
    holdEvents();
    await user.subscribes();
    expect((await user.plan()).status).toBe('trialing');
    await sandbox.wait({ minutes: 5 });
    expect((await user.plan()).status).toBe('active');

    await user.inPortal('decline');
    await sandbox.wait({ days: 1, hours: 3 });
    expect((await user.plan()).status).toBe('past_due');
    await sandbox.wait({ days: 6, hours: 20 }, JUMP);
    await user.inPortal('update_card');
    await sandbox.wait({ days: 1 });
    expect((await user.plan()).status).toBe('active');
    expect((await user.texts('notice')).filter(({ body }) => body.includes('ended'))).toEqual([]);
  });

  it('needs none for someone who comes back from checkout', async () => {
    const user = await newPayer(sandbox, 'trial');
    holdEvents();
    await user.subscribes();
    expect((await user.api('POST', '/api/subscription/refresh')).body.status).toBe('active');
  });
});

describe('two checkouts', () => {
  it('leave one open, even when asked for at once', async () => {
    const user = await newPayer(sandbox, 'trial');
    const urls = await Promise.all([
      user.open('checkout'),
      user.open('checkout'),
      user.open('checkout'),
    ]);
    const answers = await Promise.all(urls.map((url) => press(url)));
    expect(answers.map(({ status }) => status).sort()).toEqual([303, 410, 410]);
    expect(user.theirs('subscription')).toHaveLength(1);
  });

  it('are refused after a payment that no webhook has told us of', async () => {
    const user = await newPayer(sandbox, 'trial');
    holdEvents();
    await user.subscribes();
    await expect(user.open('checkout')).rejects.toThrow('already_subscribed');
  });

  it('that both get paid end as one subscription and one charge', async () => {
    const user = await newPayer(sandbox, 'trial');
    await sandbox.wait({ days: 8 }, JUMP);
    stripe.failing = /expire$/;
    for (const url of [await user.open('checkout'), await user.open('checkout')]) await press(url);
    expect((await user.plan()).status).toBe('active');
    const [first, second] = user.theirs('subscription');
    expect([user.running(), user.payments()]).toEqual([[first], 1]);
    expect(second).toMatchObject({ status: 'canceled' });
  });
});

it('keeps a paying user, and explains itself, while Stripe is down', async () => {
  const [paying, trying] = [await newPayer(sandbox, 'active'), await newPayer(sandbox, 'trial')];
  stripe.failing = /./;
  await expect(trying.open('checkout')).rejects.toThrow('stripe_unavailable');
  await sandbox.wait({ days: 45 }, JUMP);
  expect(await paying.plan()).toMatchObject({ status: 'active', accessUntil: null });
  expect((await paying.api('POST', '/api/subscription/refresh')).body.status).toBe('active');
});

it('makes a new customer when theirs was deleted at Stripe', async () => {
  const user = await newPayer(sandbox, 'trial');
  await user.open('checkout');
  const customer = stripe.ledger.find('customer', user.theirs('checkout')[0].customer);
  stripe.ledger.put('customer', { ...customer, isDeleted: true });
  await user.subscribes();
  expect((await user.plan()).status).toBe('active');
});

it('gives a link no power but to open a checkout', async () => {
  const user = await newPayer(sandbox, 'trial');
  const [{ pay_code: code }] = await sandbox.rows.all('profiles');
  const ask = (path: string, given = code) =>
    sandbox.request('POST', `/api/pay-link${path}`, { code: given });

  const looked = await ask('', ` ${code.toUpperCase()} `);
  expect(looked.body).toEqual({ status: 'trialing', canCheckout: true });
  expect([looked.headers.get('Set-Cookie'), user.theirs('checkout')]).toEqual([null, []]);
  for (const wrong of ['', code.slice(1)]) expect((await ask('/checkout', wrong)).status).toBe(404);

  await press((await ask('/checkout')).body.url);
  expect((await ask('')).body).toEqual({ status: 'active', canCheckout: false });
  expect((await ask('/checkout')).body.error.code).toBe('already_subscribed');
});

it.each([
  [{}, []],
  [{ STRIPE_SECRET_KEY: 'sk_test_wrong' }, ['Stripe: Invalid API Key provided.']],
  [{ STRIPE_PRICE_ID: 'price_other' }, ["Stripe: No such price: 'price_other'"]],
  [{ PUBLIC_URL: 'http://localhost' }, [expect.stringContaining('no enabled webhook endpoint')]],
  [
    { STRIPE_SECRET_KEY: undefined, STRIPE_WEBHOOK_SECRET: undefined, STRIPE_PRICE_ID: undefined },
    null,
  ],
])('checks the keys with %j', async (changed, problems) => {
  expect(await checkStripe({ ...sandbox.running.settings, ...changed })).toEqual(problems);
});

it('names the key that is missing from a set', async () => {
  const settings = { ...sandbox.running.settings, STRIPE_WEBHOOK_SECRET: undefined };
  await expect(checkStripe(settings)).rejects.toThrow('STRIPE_WEBHOOK_SECRET is missing');
});
