import type { ReactNode } from 'react';
import { Lists, NewListButton } from '../features/lists/lists.js';
import { PageHeader } from '../ui/page-header.js';

export function Component(): ReactNode {
  return (
    <>
      <PageHeader
        title="Lists"
        description="Never reminded, and never in check-ins."
        actions={<NewListButton />}
      />
      <Lists />
    </>
  );
}
