import { z } from 'zod';
import { instantSchema, nothing, type Endpoint } from './endpoint.js';

/** `free` is an install that takes no payments. */
export const planStatusSchema = z.enum([
  'trialing',
  'active',
  'past_due',
  'canceled',
  'expired',
  'free',
]);
export type PlanStatus = z.infer<typeof planStatusSchema>;

const subscriptionSchema = z.object({
  status: planStatusSchema,
  /** Counted in the user's own calendar days, so 0 is today. */
  trialDaysLeft: z.int().nullable(),
  /** When the trial, a canceled plan or the grace after a failed payment ends. */
  accessUntil: instantSchema.nullable(),
  /** When the next payment is taken. */
  renewsAt: instantSchema.nullable(),
  canCheckout: z.boolean(),
  /** The customer portal has something for them to see or change. */
  canManage: z.boolean(),
});
export type SubscriptionView = z.infer<typeof subscriptionSchema>;

const payLinkSchema = subscriptionSchema.pick({ status: true, canCheckout: true });
export type PayLinkView = z.infer<typeof payLinkSchema>;

const stripePage = z.object({ url: z.url() });
const byCode = z.object({ code: z.string().trim().toLowerCase().max(64).regex(/^\w*$/) });
/** Each of these routes can call Stripe. */
const limit = { requests: 30, perSeconds: 60 };

export const billingApi = {
  subscription: {
    method: 'GET',
    path: '/api/subscription',
    summary: "The user's plan.",
    input: nothing,
    output: subscriptionSchema,
  },
  refresh: {
    method: 'POST',
    path: '/api/subscription/refresh',
    summary: "The user's plan after asking Stripe, for when they have just come back from it.",
    input: nothing,
    output: subscriptionSchema,
    limit,
  },
  checkout: {
    method: 'POST',
    path: '/api/subscription/checkout',
    summary: 'Opens a checkout that keeps what is left of the trial, and closes any earlier one.',
    input: nothing,
    output: stripePage,
    limit,
  },
  portal: {
    method: 'POST',
    path: '/api/subscription/portal',
    summary: 'Opens the customer portal, to cancel, resume or change the card.',
    input: nothing,
    output: stripePage,
    limit,
  },
  payLink: {
    method: 'POST',
    path: '/api/pay-link',
    summary: 'Whether the link in a text can open a checkout.',
    input: byCode,
    output: payLinkSchema,
    isPublic: true,
    limit,
  },
  payLinkCheckout: {
    method: 'POST',
    path: '/api/pay-link/checkout',
    summary: "Opens a checkout for the link's owner.",
    input: byCode,
    output: stripePage,
    isPublic: true,
    limit,
  },
} as const satisfies Record<string, Endpoint>;
