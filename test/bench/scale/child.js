import { fork } from 'node:child_process';
import { once } from 'node:events';

/** Starts a module that calls `serve`, and returns a function that runs one of its commands. */
export function startChild(file, execArgv = []) {
  // Standard output is the log, which is written as in production and thrown away.
  const stdio = [0, 'ignore', 2, 'ipc'];
  return commandsOf(fork(new URL(file, import.meta.url), { execArgv, stdio }));
}

export function commandsOf(child) {
  const waiting = new Map();
  let calls = 0;
  child.on('message', ({ id, result, error }) => {
    const { resolve, reject } = waiting.get(id);
    waiting.delete(id);
    if (error) reject(new Error(error));
    else resolve(result);
  });
  const exited = once(child, 'exit').then(() => {
    for (const { reject } of waiting.values()) reject(new Error('A process ended early.'));
  });

  const run = (command, input) =>
    new Promise((resolve, reject) => {
      waiting.set(++calls, { resolve, reject });
      child.send({ id: calls, command, input }, (error) => error && reject(error));
    });
  run.stop = () => (child.disconnect(), exited);
  return run;
}

export function serve(commands) {
  process.on('disconnect', () => process.exit());
  process.on('message', async ({ id, command, input }) => {
    try {
      process.send({ id, result: await commands[command](input) });
    } catch (error) {
      process.send({ id, error: error.stack });
    }
  });
}
