import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { buttonClass } from '../../common/web/button.js';
import { ToolsByStatus } from '../features/integrations/tool-lists.js';
import { useTitle } from '../shared/title.js';
import { Card } from '../ui/card.js';
import { PageHeader } from '../ui/page-header.js';

export function Component(): ReactNode {
  useTitle('Integrations');
  return (
    <>
      <PageHeader title="Integrations" description="The tools your assistant can work with." />
      <ToolsByStatus />
      <Card title="Need Help?" description="See what you can text, and how check-ins work.">
        <Link to="/help" className={buttonClass({ variant: 'outline' })}>
          <BookOpen aria-hidden />
          View Documentation
        </Link>
      </Card>
    </>
  );
}
