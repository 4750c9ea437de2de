import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Tool } from '../../common/contracts/integrations.js';
import type { FileKind } from './capabilities/documents.js';

/** A file that we made or were shown. Its contents are never stored. */
@Entity('known_files')
export class KnownFile {
  @PrimaryColumn('uuid') profileId!: string;
  @PrimaryColumn('text') tool!: Tool;
  @PrimaryColumn('text') id!: string;
  /** Rises with each use. */
  @Column({ type: 'int8', insert: false, update: false }) seq!: string;
  /** What it was last reached through. Disconnecting that forgets it. */
  @Column('uuid') connectionId!: string;
  @Column('text') kind!: FileKind;
  @Column('text', { nullable: true }) tab!: string | null;
  @Column('text') title!: string;
  @Column('text') url!: string;
  @Column('boolean') isSomeoneElses!: boolean;
}
