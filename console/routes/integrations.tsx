import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { ToolsByStatus } from '../features/integrations/tool-lists.js';
import { ButtonLink } from '../ui/button-link.js';
import { Card } from '../ui/card.js';
import { PageHeader } from '../ui/page-header.js';

export function Component(): ReactNode {
  return (
    <>
      <PageHeader title="Integrations" description="The tools your assistant can work with." />
      <ToolsByStatus />
      <Card title="Need Help?" description="See what you can text, and how check-ins work.">
        <ButtonLink to="/help" icon={BookOpen} variant="outline">
          View Documentation
        </ButtonLink>
      </Card>
    </>
  );
}
