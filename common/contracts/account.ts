import { z } from 'zod';
import { instantSchema, nothing, type Endpoint } from './endpoint.js';

const record = z.record(z.string(), z.unknown());

export const accountApi = {
  export: {
    method: 'GET',
    path: '/api/account/export',
    summary: 'Everything we hold on the user: their profile, and a list for each kind of record.',
    input: nothing,
    output: z.object({ exportedAt: instantSchema, profile: record }).catchall(z.array(record)),
    limit: { requests: 10, perSeconds: 600 },
  },
  erase: {
    method: 'DELETE',
    path: '/api/account',
    summary: 'Deletes the account for good, and cancels its subscription.',
    input: nothing,
    output: nothing,
  },
} as const satisfies Record<string, Endpoint>;
