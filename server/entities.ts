import { TriggerRun } from './admin/trigger/trigger-run.entity.js';
import { SignIn } from './auth/sign-in.entity.js';
import { BillingAccount } from './billing/billing-account.entity.js';
import { Message } from './conversations/message.entity.js';
import { Contact } from './integrations/drafts/contact.entity.js';
import { Draft } from './integrations/drafts/draft.entity.js';
import { ConnectionAttempt } from './integrations/connection-attempt.entity.js';
import { Connection } from './integrations/connection.entity.js';
import { KnownFile } from './integrations/known-file.entity.js';
import { Fact } from './assistant/memory/fact.entity.js';
import { Summary } from './assistant/memory/summary.entity.js';
import { TaskLink } from './integrations/task-sync/task-link.entity.js';
import { ConsentRecord } from './profiles/consent-record.entity.js';
import { Profile } from './profiles/profile.entity.js';
import { CodeRequest } from './sms/code-request.entity.js';
import { Note } from './tasks/note.entity.js';
import { TaskEvent } from './tasks/task-event.entity.js';
import { Task } from './tasks/task.entity.js';

export const ENTITIES = [
  BillingAccount,
  CodeRequest,
  Connection,
  ConnectionAttempt,
  ConsentRecord,
  Contact,
  Draft,
  Fact,
  KnownFile,
  Message,
  Note,
  Profile,
  SignIn,
  Summary,
  Task,
  TaskEvent,
  TaskLink,
  TriggerRun,
];
