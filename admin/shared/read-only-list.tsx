import type { ReactNode } from 'react';
import { DataTable, List, type ListProps } from 'react-admin';
import { Nothing } from './parts.js';

type Props = Omit<ListProps, 'empty'> & { empty: string };

/** A paged table whose rows are only read. Its children are the columns. */
export function ReadOnlyList({ empty, children, ...list }: Props): ReactNode {
  return (
    <List perPage={25} actions={false} empty={false} title={false} {...list}>
      <DataTable
        bulkActionButtons={false}
        rowClick={false}
        empty={<Nothing roomy>{empty}</Nothing>}
      >
        {children}
      </DataTable>
    </List>
  );
}
