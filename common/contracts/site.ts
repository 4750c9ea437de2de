import { z } from 'zod';
import { nothing, type Endpoint } from './endpoint.js';

const siteSchema = z.object({
  productName: z.string(),
  /** Who runs this install, for the privacy page. */
  operatorName: z.string(),
  supportContact: z.string(),
  /** The number that the assistant texts from. */
  assistantNumber: z.string(),
  /** ISO 3166 codes of the countries that can sign up, or null for all. */
  countries: z.array(z.string()).nullable(),
  /** Shown beside the consent box, exactly as it will be recorded. */
  consentWording: z.string(),
  /** Where texts show up when none is really sent. Null on a live install. */
  virtualPhoneUrl: z.string().nullable(),
  /** How long messages are kept, or null for as long as the account is. */
  messageRetentionDays: z.int().nullable(),
  signedIn: z.boolean(),
  /** The caller may use the operators' app at /admin. */
  isOperator: z.boolean(),
});
export type Site = z.infer<typeof siteSchema>;

export const siteApi = {
  get: {
    method: 'GET',
    path: '/api/site',
    summary: 'Facts about this install, and whether the caller is signed in.',
    input: nothing,
    output: siteSchema,
    isPublic: true,
  },
  openapi: {
    method: 'GET',
    path: '/api/openapi.json',
    summary: 'This description of the API.',
    input: nothing,
    output: z.looseObject({ openapi: z.string() }),
    isPublic: true,
  },
} as const satisfies Record<string, Endpoint>;
