import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { ReturnTo, Tool } from '../../common/contracts/integrations.js';

/** A visit to a provider's consent page that has not come back yet. */
@Entity('connection_attempts')
export class ConnectionAttempt {
  @PrimaryColumn('text') state!: string;
  @Column('uuid') profileId!: string;
  @Column('text') tool!: Tool;
  @Column('text') verifier!: string;
  @Column('text') redirectUri!: string;
  @Column('text') returnTo!: ReturnTo;
  /** In real time. */
  @Column('timestamptz') expiresAt!: Date;
}
