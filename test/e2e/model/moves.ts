import { randomUUID } from 'node:crypto';

/** What the stand-in can be scripted to do with one request. */
export type Move =
  | { output: object[]; fields?: object }
  | { status: number; body: unknown }
  /** `before_answer` sends nothing. `halfway` sends the headers and half a body. */
  | { hang: 'before_answer' | 'halfway' };

const newId = (prefix: string) => `${prefix}_${randomUUID().replaceAll('-', '')}`;

function messageOf(content: object, phase = 'final_answer') {
  const id = newId('msg');
  return { id, type: 'message', role: 'assistant', status: 'completed', phase, content: [content] };
}

export function message(text: string, phase?: 'commentary') {
  return messageOf({ type: 'output_text', text, annotations: [], logprobs: [] }, phase);
}

export function reasoning(summary = 'They want something.') {
  return {
    id: newId('rs'),
    type: 'reasoning',
    summary: [{ type: 'summary_text', text: summary }],
    encrypted_content: newId('gAAAA'),
  };
}

/** A string of arguments goes as it is, so that it can be malformed. */
export function toolCall(name: string, fields: object | string = {}) {
  return {
    id: newId('fc'),
    type: 'function_call',
    status: 'completed',
    call_id: newId('call'),
    name,
    arguments: typeof fields === 'string' ? fields : JSON.stringify(fields),
  };
}

export const outputs = (...output: object[]) => ({ output });
export const says = (text: string) => outputs(reasoning(), message(text));
export const calls = (name: string, fields?: object | string) =>
  outputs(reasoning(), toolCall(name, fields));

export const refuses = (refusal = "I can't help with that.") =>
  outputs(messageOf({ type: 'refusal', refusal }));

export const isCutShort = ({ output }: { output: object[] }, reason = 'max_output_tokens') => ({
  output,
  fields: { status: 'incomplete', incomplete_details: { reason } },
});

export const failsWith200 = {
  output: [],
  fields: { status: 'failed', error: { code: 'server_error', message: 'It went wrong.' } },
};

export function apiError(status: number, type: string, code: string | null, text = 'Refused.') {
  return { status, body: { error: { message: text, type, param: null, code } } };
}

export const isDown = apiError(500, 'server_error', null);
export const isRateLimited = apiError(429, 'requests', 'rate_limit_exceeded');
export const isOutOfCredit = apiError(429, 'insufficient_quota', 'insufficient_quota');
export const hangs: Move = { hang: 'before_answer' };
export const hangsHalfway: Move = { hang: 'halfway' };

/** The `timing` argument of the task tools. */
export function timing(date: string, time: string | null = null, rest: object = {}) {
  const blanks = { repeat: null, inMinutes: null, leadMinutes: null };
  return { date, time, meaning: 'reminder', ...blanks, ...rest };
}

export function addsTask(title: string, when: object | null = null) {
  return calls('add_tasks', { tasks: [{ title, timing: when, keepOn: false }], pickedOn: null });
}
