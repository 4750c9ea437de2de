import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { buttonClass, type ButtonLook } from '../../common/web/button.js';

interface ButtonLinkProps extends ButtonLook {
  to: string;
  icon?: LucideIcon;
  children: ReactNode;
}

export function ButtonLink({ to, icon: Icon, children, ...look }: ButtonLinkProps): ReactNode {
  return (
    <Link to={to} className={buttonClass(look)}>
      {Icon && <Icon aria-hidden />}
      {children}
    </Link>
  );
}
