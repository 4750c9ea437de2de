import { Injectable, Logger, type OnApplicationShutdown } from '@nestjs/common';
import { createAdapter } from '@socket.io/postgres-adapter';
import { Subject } from 'rxjs';
import type { Server } from 'socket.io';
import type { LiveEvent } from '../../../common/contracts/live-events.js';
import { realNow } from '../clock.js';
import { SECOND } from '../local-time.js';
import { describeError } from '../logging.js';
import { InjectSettings, type Settings } from '../settings.js';
import { AdapterConnections } from './adapter-connections.js';
import { ANNOUNCE_EVERY, Audience } from './audience.js';

/** A message is named and never quoted: the process that holds the socket reads it. */
export type Notice = Extract<LiveEvent, { name: 'changed' }> | { name: 'message'; id: string };

export interface AddressedNotice {
  profileId: string;
  notice: Notice;
}

/** Keeps a notification under PostgreSQL's 8,000 bytes, so the adapter needs no table to spill into. */
const ITEMS_PER_NOTIFICATION = 50;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const ROLL_CALL_TAKES = SECOND;

/**
 * Carries notices between processes, over Socket.IO's PostgreSQL adapter. Processes announce whom
 * they are watching, so a wave of check-ins to users with no page open costs no query.
 */
@Injectable()
export class Relay implements OnApplicationShutdown {
  readonly audience = new Audience();
  readonly heard = new Subject<AddressedNotice>();
  private readonly log = new Logger(Relay.name);
  private link: { server: Server; connections: AdapterConnections; timer: NodeJS.Timeout } | null =
    null;
  private readonly waiting: AddressedNotice[] = [];
  /** Until then announcements may have been missed, so every notice is passed on. */
  private unsureUntil = Infinity;
  private wasCutOff = false;

  constructor(@InjectSettings() private readonly settings: Settings) {}

  attach(server: Server): void {
    // A database with one connection has none to listen on, and no second process.
    if (this.settings.DATABASE_POOL_SIZE === 1) return;
    const connections = new AdapterConnections(this.settings.DATABASE_URL, {
      onListening: () => this.catchUp(),
      onLost: () => {
        this.unsureUntil = Infinity;
        this.wasCutOff = true;
      },
    });
    const timer = setInterval(() => {
      this.audience.forgetLapsed(realNow().getTime());
      this.send('watching', this.audience.here);
    }, ANNOUNCE_EVERY);
    this.link = { server, connections, timer };

    server.adapter(
      createAdapter(connections.asPool(), {
        cleanupInterval: LONGEST_TIMER_MS,
        errorHandler: (error) => {
          if (this.link) this.log.warn({ error: describeError(error) }, 'A live event was lost');
        },
      }),
    );
    server.on('roll-call', () => this.send('watching', this.audience.here));
    server.on('watching', (ids: string[]) => this.audience.noteElsewhere(ids, realNow().getTime()));
    server.on('notices', (all: AddressedNotice[]) => all.forEach((one) => this.heard.next(one)));
  }

  /** Asks for a user's notices, until the returned function is called. */
  watch(profileId: string): () => void {
    if (!this.audience.isHere(profileId)) this.send('watching', [profileId]);
    this.audience.enter(profileId);
    return () => this.audience.leave(profileId);
  }

  pass(addressed: AddressedNotice): void {
    if (!this.link) return;
    const isUnsure = realNow().getTime() < this.unsureUntil;
    if (!isUnsure && !this.audience.isElsewhere(addressed.profileId)) return;
    if (this.waiting.push(addressed) === 1) setImmediate(() => this.flush());
  }

  async onApplicationShutdown(): Promise<void> {
    if (!this.link) return;
    this.flush();
    const { server, connections, timer } = this.link;
    this.link = null;
    clearInterval(timer);
    for (const namespace of server._nsps.values()) await namespace.adapter.close();
    await connections.close();
  }

  /** Pages that may have missed something are made to reconnect: they sign in and read again. */
  private catchUp(): void {
    if (!this.link) return;
    const { server } = this.link;
    this.unsureUntil = realNow().getTime() + ROLL_CALL_TAKES;
    server.serverSideEmit('roll-call');
    if (!this.wasCutOff) return;
    for (const { sockets } of server._nsps.values()) sockets.forEach(({ conn }) => conn.close());
  }

  private flush(): void {
    this.send('notices', this.waiting.splice(0));
  }

  private send(event: 'watching' | 'notices', items: unknown[]): void {
    for (let from = 0; from < items.length; from += ITEMS_PER_NOTIFICATION) {
      this.link?.server.serverSideEmit(event, items.slice(from, from + ITEMS_PER_NOTIFICATION));
    }
  }
}
