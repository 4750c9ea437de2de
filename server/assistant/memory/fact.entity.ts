import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Something lasting that the user said about themselves, such as "I work nights". */
@Entity('facts')
export class Fact {
  @PrimaryColumn('uuid') id!: string;
  @Column({ type: 'int8', insert: false, update: false, select: false }) seq?: string;
  @Column('uuid') profileId!: string;
  @Column('text') text!: string;
  @Column('timestamptz') createdAt!: Date;
}
