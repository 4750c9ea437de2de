import type { ReactNode } from 'react';
import { taskListsApi } from '../../../common/contracts/task-lists.js';
import { call } from '../../../common/web/api.js';
import { DownloadButton } from '../../ui/download-button.js';

/** Reading the answer as text drops its BOM, without which Excel garbles accents. */
const BOM = '\uFEFF';

async function loadCsv(): Promise<File> {
  return new File([BOM, await call(taskListsApi.export)], 'tasks.csv', { type: 'text/csv' });
}

export function ExportButton(): ReactNode {
  return <DownloadButton label="Export CSV" load={loadCsv} />;
}
