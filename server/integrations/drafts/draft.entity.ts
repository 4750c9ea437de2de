import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { DraftKindName, DraftStatus, Preview } from '../../../common/contracts/drafts.js';

/** Something that would go to other people in the user's name, and so waits for their yes. */
@Entity('drafts')
export class Draft {
  @PrimaryColumn('uuid') id!: string;
  @Column({ type: 'int8', insert: false, update: false }) seq!: string;
  @Column('uuid') profileId!: string;
  @Column('text') kind!: DraftKindName;
  /** An approval names one. It rises with every edit, and whenever an approval must be voided. */
  @Column('int4') revision!: number;
  /** Only its kind knows its shape. */
  @Column('jsonb') content!: object;
  @Column('jsonb') preview!: Preview;
  /** As stored. `statusOf` adds what the passing of time has done to it. */
  @Column('text') status!: Exclude<DraftStatus, 'expired'>;
  @Column('timestamptz') expiresAt!: Date;
  @Column('timestamptz', { nullable: true }) approvedAt!: Date | null;
  /** Real time. A send that has not finished by then has lost its process. */
  @Column('timestamptz', { nullable: true }) sendingUntil!: Date | null;
  @Column('timestamptz') createdAt!: Date;
}
