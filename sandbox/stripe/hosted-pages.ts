import express, { type Router } from 'express';
import { fieldsOf } from '../loopback.js';
import { checkoutPage, deadEndPage, portalPage } from './pages.js';
import { checkoutResource } from './resources.js';
import type { StripeState } from './stripe-state.js';

const SEE_OTHER = 303;
const GONE = 410;

/** The pages that Stripe hosts. A button answers once its webhooks have been taken. */
export function hostedPages(stripe: StripeState): Router {
  const { ledger, cycle, webhooks } = stripe;
  const router = express.Router().use(express.urlencoded({ extended: false }));

  router.all('/checkout/:id', async (request, response) => {
    const checkout = stripe.checkout(request.params.id);
    if (checkout?.status !== 'open' || ledger.find('customer', checkout.customer)?.isDeleted) {
      const title =
        checkout?.status === 'complete' ? "You're all done here" : 'This checkout has expired';
      return void response.status(GONE).send(deadEndPage(title, checkout?.cancelUrl));
    }
    if (request.method !== 'POST') return void response.send(checkoutPage(checkout));

    const subscription = cycle.completeCheckout(checkout).id;
    const paid = ledger.put('checkout', { ...checkout, status: 'complete', subscription });
    webhooks.announce(
      'checkout.session.completed',
      checkoutResource(paid, stripe.url),
      cycle.now(),
    );
    await webhooks.idle();
    response.redirect(SEE_OTHER, checkout.successUrl);
  });

  router.all('/portal/:id', async (request, response) => {
    cycle.catchUp();
    const portal = ledger.find('portal', request.params.id);
    const customer = portal && ledger.find('customer', portal.customer);
    if (!customer || customer.isDeleted) {
      return void response.status(GONE).send(deadEndPage('This page has expired'));
    }
    const [subscription] = cycle.runningFor(customer.id);
    if (request.method !== 'POST')
      return void response.send(portalPage(portal, customer, subscription));

    const { action } = fieldsOf(request.body);
    if (action === 'cancel' && subscription)
      cycle.setCancelAt(subscription, subscription.periodEnd);
    if (action === 'resume' && subscription) cycle.setCancelAt(subscription, null);
    if (action === 'update_card') cycle.updateCard(customer.id);
    if (action === 'decline') cycle.setDeclined(customer.id, true);
    await webhooks.idle();
    response.redirect(SEE_OTHER, request.path);
  });

  return router;
}
