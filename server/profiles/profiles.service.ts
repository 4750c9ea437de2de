import { Injectable } from '@nestjs/common';
import { IsNull, Not, type FindOperator, type Repository } from 'typeorm';
import { Clock } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import type { Table } from '../platform/database/table.js';
import { ProfileErased } from '../platform/erased-profile.js';
import { ApiError } from '../platform/http/api-error.js';
import { LiveEvents } from '../platform/live-events.js';
import { ReplyPriority } from '../platform/reply-priority.js';
import { LockBatch } from './lock-batch.js';
import { newProfile } from './new-profile.js';
import { countryOf } from './phone.js';
import { Profile } from './profile.entity.js';

export type GoogleIdentity = Pick<Profile, 'googleId' | 'name' | 'email' | 'avatarUrl'>;

// Weaker than FOR UPDATE, so that it does not block rows that only refer to the profile.
const USER_LOCK = 'FOR NO KEY UPDATE';

export function phoneInUse(): ApiError {
  return new ApiError(
    409,
    'phone_in_use',
    'This phone number is already connected to an account. Please use a different number or log in.',
  );
}

/** The account has been erased since whoever asks for it last looked. */
class NoSuchProfile extends ProfileErased {}

function required([profile]: Profile[]): Profile {
  if (!profile) throw new NoSuchProfile('There is no such profile.');
  return profile;
}

@Injectable()
export class ProfilesService {
  private readonly table: Table<Profile>;

  constructor(
    private readonly database: Database,
    private readonly events: LiveEvents,
    private readonly replyPriority: ReplyPriority,
    private readonly clock: Clock,
  ) {
    this.table = database.table(Profile);
  }

  private get rows(): Repository<Profile> {
    return this.database.repository(Profile);
  }

  async findOrCreate(identity: GoogleIdentity & { id?: string }): Promise<Profile> {
    const { googleId } = identity;
    await this.rows
      .createQueryBuilder()
      .insert()
      .values(newProfile({ ...identity, createdAt: this.clock.now() }))
      .orUpdate(['email', 'avatar_url'], ['google_id'])
      .execute();
    return this.rows.findOneByOrFail({ googleId });
  }

  async get(id: string): Promise<Profile> {
    return required(await this.table.select('WHERE id = $1::uuid', id));
  }

  async findByPhone(phone: string): Promise<Profile | null> {
    return (await this.table.select('WHERE phone = $1::text', phone))[0] ?? null;
  }

  async idByPhone(phone: string): Promise<string | null> {
    const [found] = await this.table.selectOnly<{ id: string }>(
      'id',
      'WHERE phone = $1::text',
      phone,
    );
    return found?.id ?? null;
  }

  newestWithPhones(take: number): Promise<Profile[]> {
    return this.rows.find({ where: { phone: Not(IsNull()) }, order: { createdAt: 'DESC' }, take });
  }

  /** Runs `work` in a transaction in which nothing else can act for this user. */
  withLock<Result>(id: string, work: (profile: Profile) => Promise<Result>): Promise<Result> {
    return this.database.transaction(async () =>
      work(required(await this.table.selectAlone(`WHERE id = $1 ${USER_LOCK}`, id))),
    );
  }

  newLockBatch({ isBulk = false } = {}): LockBatch {
    return new LockBatch(this.database, this, this.replyPriority, isBulk);
  }

  async lockIfFree(id: string): Promise<Profile | null> {
    return (await this.table.select(`WHERE id = $1::uuid ${USER_LOCK} SKIP LOCKED`, id))[0] ?? null;
  }

  /** Locks users who are due, passing over any that another process is working on. */
  lockDue(now: Date, take: number): Promise<Profile[]> {
    const due = `WHERE wake_at <= $1 ORDER BY wake_at LIMIT $2 ${USER_LOCK} SKIP LOCKED`;
    return this.table.selectAlone(due, now, take);
  }

  /** Those whose id matches, in id order, so that two callers who lock them cannot deadlock. */
  inIdOrder(id: FindOperator<string>, take: number, { lock = false } = {}): Promise<Profile[]> {
    return this.rows.find({
      where: { id },
      order: { id: 'ASC' },
      take,
      ...(lock && { lock: { mode: 'for_no_key_update' } }),
    });
  }

  async nextWakeAt(): Promise<Date | null> {
    const { rows } = await this.database.query<{ at: Date | null }>(
      'SELECT min(wake_at) AS at FROM profiles',
    );
    return rows[0]?.at ?? null;
  }

  /** Stores a change that may alter what is due, so the scheduler takes a fresh look. */
  async change(profile: Profile, fields: Partial<Profile>): Promise<void> {
    await this.store(profile, { ...fields, wakeAt: this.clock.now() });
    this.events.publish(profile.id, { name: 'changed', data: { topic: 'profile' } });
  }

  /** Stores fields on a locked profile, and on the object in hand. */
  async store(profile: Profile, fields: Partial<Profile>): Promise<void> {
    await this.table.update(profile.id, fields);
    Object.assign(profile, fields);
  }

  async linkPhone(profile: Profile, phone: string): Promise<void> {
    await this.change(profile, { phone, country: countryOf(phone) }).catch((error: unknown) => {
      const isTaken = error instanceof Error && error.message.includes('phone_key');
      throw isTaken ? phoneInUse() : error;
    });
  }
}
