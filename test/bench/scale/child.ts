import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';

type Commands = Record<string, (input: never) => unknown>;
type Call = { id: number; command: string; input: never };
type Answer = { id: number; result?: unknown; error?: string };

/** Runs one of the commands that another process serves. */
export interface Remote<Served extends Commands> {
  <Name extends keyof Served>(
    command: Name,
    ...input: Parameters<Served[Name]>
  ): Promise<Awaited<ReturnType<Served[Name]>>>;
  stop(): Promise<void>;
}

/** Starts a module that calls `serve`. */
export function startChild<Served extends Commands>(
  file: string,
  execArgv = process.execArgv,
): Remote<Served> {
  const child = fork(new URL(file, import.meta.url), {
    execArgv,
    // Standard output is the log, which is written as in production and thrown away.
    stdio: [0, 'ignore', 2, 'ipc'],
  });
  return commandsOf(child);
}

export function commandsOf<Served extends Commands>(child: ChildProcess): Remote<Served> {
  const waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
  let calls = 0;
  child.on('message', ({ id, result, error }: Answer) => {
    if (error) waiting.get(id)?.reject(new Error(error));
    else waiting.get(id)?.resolve(result);
    waiting.delete(id);
  });
  const exited = once(child, 'exit').then(() => {
    for (const { reject } of waiting.values()) reject(new Error('A process ended early.'));
  });

  const run = (command: string, input?: unknown) =>
    new Promise((resolve, reject) => {
      waiting.set(++calls, { resolve, reject });
      child.send({ id: calls, command, input }, (error) => error && reject(error));
    });
  run.stop = () => (child.disconnect(), exited);
  return run as Remote<Served>;
}

export function serve<Served extends Commands>(commands: Served): Served {
  process.on('disconnect', () => process.exit());
  process.on('message', async ({ id, command, input }: Call) => {
    try {
      process.send?.({ id, result: await commands[command]?.(input) });
    } catch (error) {
      process.send?.({ id, error: (error as Error).stack });
    }
  });
  return commands;
}
