import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { STATUS_PATH } from '../../server/conversations/webhook-urls.js';
import type { Dice, Strike } from './dice.js';

const BAD_GATEWAY = 502;

interface FrontDoorOptions {
  webUrls(): (string | null)[];
  dice: Dice;
  strike: Strike;
}

/** The load balancer at `PUBLIC_URL`. It also drops, delays and repeats status callbacks. */
export async function openFrontDoor({ webUrls, dice, strike }: FrontDoorOptions) {
  async function forward({ url, headers }: IncomingMessage, body: string): Promise<number> {
    const target = dice.oneOf(webUrls());
    if (!target) return BAD_GATEWAY;
    const { 'content-type': type, 'x-twilio-signature': signature } = headers;
    const options = {
      headers: { 'content-type': String(type), 'x-twilio-signature': String(signature) },
      body,
    };
    try {
      const answer = await fetch(target + url, { method: 'POST', ...options });
      await answer.text();
      return answer.status;
    } catch {
      return BAD_GATEWAY;
    }
  }

  async function pass(request: IncomingMessage): Promise<number> {
    const body = await text(request);
    if (!request.url?.startsWith(STATUS_PATH)) return forward(request, body);
    // Often, so that many unanswered sends have to be settled from the list.
    if (strike('callback dropped', 0.4)) return BAD_GATEWAY;
    const later = () => void sleep(dice.between(50, 3000)).then(() => forward(request, body));
    if (strike('callback repeated', 0.05)) later();
    if (!strike('callback delayed', 0.1)) return forward(request, body);
    later();
    return 204;
  }

  const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    response.writeHead(await pass(request).catch(() => BAD_GATEWAY)).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop: () => void server.close().closeAllConnections(),
  };
}
