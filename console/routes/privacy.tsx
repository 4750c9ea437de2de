import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { buttonClass } from '../../common/web/button.js';
import { useSite } from '../../common/web/site.js';
import { PrivacyPolicy } from '../features/privacy/privacy-policy.js';
import { useTitle } from '../shared/title.js';
import { PageHeader } from '../ui/page-header.js';

export function Component(): ReactNode {
  const { productName } = useSite();
  useTitle('Privacy Policy');
  return (
    <main className="mx-auto max-w-2xl px-5 pt-6 pb-20 sm:pt-10">
      <Link
        to="/"
        className={buttonClass({ variant: 'ghost', size: 'sm', className: 'mb-6 -ml-3' })}
      >
        <ArrowLeft aria-hidden />
        Back to {productName}
      </Link>
      <PageHeader
        title="Privacy Policy"
        description="What we keep about you, why, and who else sees it. We never sell it."
      />
      <PrivacyPolicy />
    </main>
  );
}
