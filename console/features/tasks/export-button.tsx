import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { taskListsApi } from '../../../common/contracts/task-lists.js';
import { call, messageOf } from '../../../common/web/api.js';
import { Button } from '../../../common/web/button.js';
import { saveFile } from '../../shared/save-file.js';

/** Reading the answer as text drops its BOM, without which Excel garbles accents. */
const BOM = '\uFEFF';

/** Fetches the file itself: a plain link would leave a failure unexplained. */
export function ExportButton(): ReactNode {
  const exporting = useMutation({
    mutationFn: () => call(taskListsApi.export),
    onSuccess: (csv) => saveFile('tasks.csv', 'text/csv', [BOM, csv]),
    onError: (error) => toast.error('Failed to export', { description: messageOf(error) }),
  });
  return (
    <Button
      icon={Download}
      variant="outline"
      busy={exporting.isPending}
      onClick={() => exporting.mutate()}
    >
      Export CSV
    </Button>
  );
}
