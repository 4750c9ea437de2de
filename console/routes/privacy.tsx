import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSite } from '../../common/web/site.js';
import { PrivacyPolicy } from '../features/privacy/privacy-policy.js';
import { ButtonLink } from '../ui/button-link.js';
import { PageHeader } from '../ui/page-header.js';

export function Component(): ReactNode {
  const { productName } = useSite();
  return (
    <main className="mx-auto max-w-2xl px-5 pt-6 pb-20 sm:pt-10">
      <ButtonLink to="/" icon={ArrowLeft} variant="ghost" size="sm" className="mb-6 -ml-3">
        Back to {productName}
      </ButtonLink>
      <PageHeader
        title="Privacy Policy"
        description="What we keep about you, why, and who else sees it. We never sell it."
      />
      <PrivacyPolicy />
    </main>
  );
}
