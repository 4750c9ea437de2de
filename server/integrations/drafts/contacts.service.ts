import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { InjectRepository } from '@nestjs/typeorm';
import type { Repository } from 'typeorm';
import { LiveEvents } from '../../platform/live-events.js';
import { nameKey } from './addresses.js';
import { Contact } from './contact.entity.js';

export const MOST_CONTACTS = 500;

/** The addresses that a user has given for names. Whoever changes them holds the user's lock. */
@Injectable()
export class ContactsService {
  constructor(
    @InjectRepository(Contact) private readonly rows: Repository<Contact>,
    private readonly events: LiveEvents,
  ) {}

  of(profileId: string): Promise<Contact[]> {
    return this.rows.find({ where: { profileId }, order: { nameKey: 'ASC' } });
  }

  named(profileId: string, name: string): Promise<Contact | null> {
    return this.rows.findOneBy({ profileId, nameKey: nameKey(name) });
  }

  /** A new address replaces that name's old one. False when there is no room for another name. */
  async remember(profileId: string, name: string, address: string): Promise<boolean> {
    const key = { profileId, nameKey: nameKey(name) };
    const known = await this.rows.findOneBy(key);
    if (!known && (await this.rows.countBy({ profileId })) >= MOST_CONTACTS) return false;
    await this.rows.save({ ...key, id: known?.id ?? randomUUID(), name, address });
    this.announce(profileId);
    return true;
  }

  async forget(profileId: string, id: string): Promise<boolean> {
    const { affected } = await this.rows.delete({ profileId, id });
    if (affected) this.announce(profileId);
    return Boolean(affected);
  }

  private announce(profileId: string): void {
    this.events.publish(profileId, { name: 'changed', data: { topic: 'drafts' } });
  }
}
