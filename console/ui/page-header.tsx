import type { ReactNode } from 'react';
import { useTitle } from '../shared/title.js';

interface PageHeaderProps {
  title: string;
  /** The browser tab's title, where that is not the heading. */
  tabTitle?: string;
  description?: ReactNode;
  actions?: ReactNode;
}

export function PageHeader(props: PageHeaderProps): ReactNode {
  const { title, tabTitle = title, description, actions } = props;
  useTitle(tabTitle);
  return (
    <div className="mb-6 flex flex-wrap items-end justify-between gap-x-6 gap-y-4">
      <div className="min-w-0">
        <h1 className="text-2xl font-semibold tracking-tight wrap-anywhere sm:text-3xl">{title}</h1>
        {description && <p className="mt-1.5 text-muted">{description}</p>}
      </div>
      {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
    </div>
  );
}
