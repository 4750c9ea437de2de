import { Column, Entity, PrimaryColumn } from 'typeorm';

/** An address that the user typed for a name. Nothing else ever becomes one. */
@Entity('contacts')
export class Contact {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') profileId!: string;
  @Column('text') name!: string;
  /** The same for "my landlord" and "the Landlord". */
  @Column('text') nameKey!: string;
  @Column('text') address!: string;
}
