import { once } from 'node:events';
import { io } from 'socket.io-client';
import { eventually } from '../support/eventually.js';
import type { SandboxClient } from '../support/sandbox-client.js';

/** Causes each kind of socket event, and lists what was heard: its topic, or each of its fields. */
export async function socketEventsOf(sandbox: SandboxClient) {
  const user = await sandbox.newUser();
  const operator = await sandbox.newUser({ admin: true });
  const heard = new Set<string>();
  const listeners = [['/', user] as const, ['/admin', operator] as const];
  const sockets = listeners.map(([namespace, { cookie }]) =>
    io(sandbox.url + namespace, {
      auth: { id: user.id },
      extraHeaders: { Cookie: cookie },
      transports: ['websocket'],
      forceNew: true,
    }).onAny((name, data) => {
      heard.add(`${namespace} ${name}`);
      const details = data?.topic ? [data.topic] : Object.keys(data ?? {});
      for (const detail of details) heard.add(`${namespace} ${name} ${detail}`);
    }),
  );

  try {
    await Promise.all(sockets.map((socket) => once(socket, 'connect')));
    await sandbox.control('POST', 'tools', { phone: user.phone, tool: 'gmail' });
    await user.says('remind me to stretch at 4pm');
    await user.says("email dana@example.com that I'm running late");
    await user.api('PATCH', '/api/profile', { name: 'Samira' });
    await user.api('DELETE', '/api/memory/summary');
    await user.api('POST', '/api/notes', { body: 'last of all' });
    await eventually(() => {
      const isAllHeard = heard.has('/ changed notes') && heard.has('/admin chat_changed');
      if (!isAllHeard) throw new Error(`Only these came: ${[...heard].join(', ')}`);
    });
    return [...heard].sort();
  } finally {
    for (const socket of sockets) socket.close();
  }
}
