import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { accountApi } from '../../../common/contracts/account.js';
import { call } from '../../../common/web/api.js';
import { Button } from '../../../common/web/button.js';
import { FormDialog } from '../../../common/web/dialog.js';
import { noteSignedOut } from '../../shared/sign-out.js';

const OUTCOMES = {
  'What goes': [
    'Your profile, messages, tasks, notes and all that the assistant remembers.',
    'Every reminder and check-in still to come.',
    'Your connected tools, drafts and contacts.',
    'Any subscription. It ends now, and the rest of the month is not refunded.',
  ],
  'What stays': [
    'The record of your consent to texts and of any opt-out, with your phone number.',
    'Whatever is already on your phone, in your own tools, or in the records of our SMS and payment providers.',
  ],
};

export function DeleteAccountButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const erasing = useMutation({
    mutationFn: () => call(accountApi.erase),
    onSuccess: () => {
      noteSignedOut();
      toast.success('Your account has been deleted');
    },
  });
  return (
    <>
      <Button variant="outline" onClick={() => setOpen(true)}>
        <Trash2 aria-hidden className="text-danger" /> Delete my account
      </Button>
      <FormDialog
        open={isOpen}
        onOpenChange={setOpen}
        title="Delete your account?"
        description="This cannot be undone. If you want a copy, export your data first."
        label="Delete for good"
        destructive
        mutation={erasing}
        onSubmit={() => erasing.mutate()}
      >
        {Object.entries(OUTCOMES).map(([heading, points]) => (
          <section key={heading} className="text-sm">
            <h3 className="font-semibold">{heading}</h3>
            <ul className="mt-1.5 list-disc space-y-1 pl-5 marker:text-muted">
              {points.map((point) => (
                <li key={point}>{point}</li>
              ))}
            </ul>
          </section>
        ))}
      </FormDialog>
    </>
  );
}
