import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A line of a named list, such as groceries. It is never reminded, and goes when it is ticked off. */
@Entity('list_items')
export class ListItem {
  @PrimaryColumn('uuid') id!: string;
  @Column({ type: 'int8', insert: false, update: false, select: false }) seq?: string;
  @Column('uuid') profileId!: string;
  /** In lower case, without "my" or "list". */
  @Column('text') list!: string;
  @Column('text') text!: string;
  @Column('timestamptz') createdAt!: Date;
}
