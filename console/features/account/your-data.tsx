import { useMutation } from '@tanstack/react-query';
import { Download, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { toast } from 'sonner';
import { accountApi } from '../../../common/contracts/account.js';
import { call, messageOf } from '../../../common/web/api.js';
import { Button } from '../../../common/web/button.js';
import { saveFile } from '../../shared/save-file.js';
import { Card } from '../../ui/card.js';
import { DeleteAccountDialog } from './delete-account-dialog.js';

export function YourData(): ReactNode {
  const [isDeleting, setIsDeleting] = useState(false);
  const exporting = useMutation({
    mutationFn: () => call(accountApi.export),
    onSuccess: (data) =>
      saveFile('my-data.json', 'application/json', [JSON.stringify(data, null, 2)]),
    onError: (error) => toast.error('Failed to export', { description: messageOf(error) }),
  });
  return (
    <Card
      title="Your data"
      description="Download everything we hold about you as one JSON file, or delete it for good."
      action={
        <Link to="/privacy" className="link text-sm">
          Privacy policy
        </Link>
      }
    >
      <div className="flex flex-col gap-2 sm:flex-row">
        <Button
          icon={Download}
          variant="outline"
          busy={exporting.isPending}
          onClick={() => exporting.mutate()}
        >
          Export my data
        </Button>
        <Button variant="outline" onClick={() => setIsDeleting(true)}>
          <Trash2 aria-hidden className="text-danger" />
          Delete my account
        </Button>
      </div>
      <DeleteAccountDialog open={isDeleting} onOpenChange={setIsDeleting} />
    </Card>
  );
}
