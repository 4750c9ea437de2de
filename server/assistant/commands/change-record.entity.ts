import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** Something that a command changed, for as long as it can be undone. */
@Entity('changes')
export class ChangeRecord {
  /** From the task history's sequence, so that changes by text and on the web have one order. */
  @PrimaryGeneratedColumn('identity', { type: 'int8' }) seq!: string;
  @Column('uuid') profileId!: string;
  /** The text that asked for it. All that one text did is undone together. */
  @Column('uuid') textId!: string;
  @Column('text') command!: string;
  /** What its `undo` needs. Null while nobody knows whether a tool made the change. */
  @Column('jsonb', { nullable: true }) memo!: object | null;
  @Column('timestamptz') madeAt!: Date;
}
