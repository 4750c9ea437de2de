import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Tool } from '../../common/contracts/integrations.js';

/** One tool of one user. Tools of the same provider have a row each, so each can be dropped alone. */
@Entity('connections')
export class Connection {
  @PrimaryColumn('uuid') id!: string;
  @Column({ type: 'int8', insert: false, update: false }) seq!: string;
  @Column('uuid') profileId!: string;
  @Column('text') tool!: Tool;
  @Column('text') accountId!: string;
  @Column('text') accountLabel!: string;
  /** What the user granted, which may be less than we asked for. */
  @Column('text', { array: true }) scopes!: string[];
  /** The user's choices for this tool. Whoever stores one also checks it on the way out. */
  @Column('jsonb') options!: Record<string, unknown>;
  @Column('boolean') needsReconnect!: boolean;
  @Column('timestamptz') connectedAt!: Date;
  /** When our copy of what it holds is next refreshed, if we keep one. */
  @Column('timestamptz', { nullable: true }) syncAt!: Date | null;

  @Column('text') sealedTokens!: string;
  /** Rises with each new token, so that whoever waited for a refresh can tell that it happened. */
  @Column('int4') tokenVersion!: number;
  // These two are real time.
  @Column('timestamptz', { nullable: true }) tokenExpiresAt!: Date | null;
  @Column('timestamptz', { nullable: true }) refreshingUntil!: Date | null;
}
