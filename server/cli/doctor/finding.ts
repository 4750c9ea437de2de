export interface Finding {
  /** Only a `problem` fails the run. `off` is an optional part that is not set up. */
  level: 'ok' | 'off' | 'warning' | 'problem' | 'unchecked';
  text: string;
}

const finding =
  (level: Finding['level']) =>
  (text: string): Finding => ({ level, text });

export const ok = finding('ok');
export const off = finding('off');
export const warning = finding('warning');
export const problem = finding('problem');
export const unchecked = finding('unchecked');

/** A service's own message can quote the key, so this gives its status or the network's code. */
export function whyFailed(error: unknown): string {
  const { status, code, cause, name } = Object(error) as Record<string, unknown>;
  if (typeof status === 'number') return `HTTP ${status}`;
  if (typeof code === 'string') return code;
  return cause ? whyFailed(cause) : String(name);
}
