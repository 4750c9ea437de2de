import type { ReactNode } from 'react';
import { HelpGuide } from '../features/help/help-guide.js';
import { PageHeader } from '../ui/page-header.js';

export function Component(): ReactNode {
  return (
    <>
      <PageHeader title="Help & Support" description="What to text, and what to expect back." />
      <HelpGuide />
    </>
  );
}
