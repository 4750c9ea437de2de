import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../common/web/button.js';
import { toastFailure } from '../shared/toast-failure.js';

const DOWNLOAD_START_MS = 60_000;

function save(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_START_MS);
}

/** Fetches the file itself: a plain link would leave a failure unexplained. */
export function DownloadButton(props: { label: string; load: () => Promise<File> }): ReactNode {
  const { mutate, isPending } = useMutation({
    mutationFn: props.load,
    onSuccess: save,
    onError: (error) => toastFailure('Failed to export', error),
  });
  return (
    <Button icon={Download} variant="outline" busy={isPending} onClick={() => mutate()}>
      {props.label}
    </Button>
  );
}
