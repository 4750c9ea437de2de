import { z } from 'zod';

export interface RateLimit {
  requests: number;
  perSeconds: number;
}

/** One route of the API. The server validates with it and clients take their types from it. */
export interface Endpoint {
  method: 'GET' | 'POST' | 'PATCH' | 'PUT' | 'DELETE';
  /** `:name` parts are filled from the input. */
  path: string;
  summary: string;
  /** Path parameters, with the query of a GET or the JSON body of anything else. */
  input: z.ZodObject;
  output: z.ZodType;
  /** Of the output, when it is not JSON. */
  contentType?: string;
  isPublic?: boolean;
  /** Any other signed-in user gets 403. */
  forOperators?: boolean;
  /** For each user, on top of the limit on the whole API. */
  limit?: RateLimit;
}

export type InputOf<Route extends Endpoint> = z.output<Route['input']>;
export type OutputOf<Route extends Endpoint> = z.output<Route['output']>;

export const nothing = z.object({});
export const byId = z.object({ id: z.uuid() });
export const instantSchema = z.iso.datetime();

/** PostgreSQL cannot store a NUL or half of a surrogate pair, and nobody means to send one. */
export function storable(text: string): string {
  return text.replaceAll('\0', '').replace(/\p{Surrogate}/gu, '\uFFFD');
}

export const userText = z.string().overwrite(storable).trim();

export const errorBodySchema = z.object({
  error: z.object({
    code: z.string(),
    message: z.string(),
    /** For `invalid_input`: what is wrong with each field. */
    fields: z.record(z.string(), z.string()).optional(),
    retryAfterSeconds: z.int().optional(),
  }),
});
export type ErrorBody = z.infer<typeof errorBodySchema>;
