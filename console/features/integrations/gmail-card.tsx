import type { ReactNode } from 'react';
import { TOOLS } from '../../../common/contracts/tools.js';
import { Button } from '../../../common/web/button.js';
import { FieldError } from '../../../common/web/field.js';
import { Spinner } from '../../../common/web/spinner.js';
import { Card } from '../../ui/card.js';
import { useIntegrations } from './queries.js';
import { ToolControls } from './tool-controls.js';
import { useReturnFromConsent } from './use-connect.js';

function GmailStatus(): ReactNode {
  const { data, isPending, refetch } = useIntegrations();
  const gmail = data?.find(({ tool }) => tool === 'gmail');
  if (gmail) return <ToolControls integration={gmail} place="/settings" />;
  if (isPending) {
    return (
      <p role="status" className="flex items-center gap-2 text-sm text-muted">
        <Spinner />
        Checking status...
      </p>
    );
  }
  return (
    <div className="flex flex-wrap items-center justify-between gap-3">
      <FieldError>Failed to check Gmail.</FieldError>
      <Button variant="outline" size="sm" onClick={() => void refetch()}>
        Try again
      </Button>
    </div>
  );
}

export function GmailCard(): ReactNode {
  useReturnFromConsent();
  return (
    <Card title={TOOLS.gmail.name} description={TOOLS.gmail.description}>
      <GmailStatus />
    </Card>
  );
}
