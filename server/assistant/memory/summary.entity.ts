import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Stands in for the part of a conversation that is too old to show the model. */
@Entity('summaries')
export class Summary {
  @PrimaryColumn('uuid') profileId!: string;
  @Column('text') text!: string;
  /** The last message that it covers. */
  @Column('int8') throughSeq!: string;
}
