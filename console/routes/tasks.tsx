import type { ReactNode } from 'react';
import { ExportButton } from '../features/tasks/export-button.js';
import { ImportButton } from '../features/tasks/import/import-button.js';
import { QuickAdd } from '../features/tasks/quick-add.js';
import { TaskBrowser } from '../features/tasks/task-browser.js';
import { PageHeader } from '../ui/page-header.js';

export function Component(): ReactNode {
  return (
    <>
      <PageHeader
        title="Tasks"
        description="Add them in your own words, as in a text."
        actions={
          <>
            <ImportButton />
            <ExportButton />
          </>
        }
      />
      <div className="card mb-4 p-3 sm:mb-6 sm:p-4">
        <QuickAdd />
      </div>
      <TaskBrowser />
    </>
  );
}
