import type { TestUser } from '../../support/sandbox-client.js';
import type { TestSandbox } from '../../support/sandbox.js';

export const DANA = 'dana@example.com';
export const LATE = `email ${DANA} that I'm running late`;
export const LATE_EMAIL = {
  to: [DANA],
  subject: 'Running late',
  body: "Hi,\n\nI'm running late.\n\nSam",
};
export const GMAIL_SEND = /^POST \/gmail\/v1\/users\/me\/messages\/send/;

export async function emailsOf(sandbox: TestSandbox, user: TestUser) {
  return (await sandbox.control('GET', `emails?userId=${user.id}`)).items;
}

/** Newest first. */
export async function draftsOf(user: TestUser) {
  return (await user.api('GET', '/api/drafts')).body.items;
}
