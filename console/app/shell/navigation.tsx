import { clsx } from 'clsx';
import {
  Blocks,
  ChevronDown,
  Flag,
  LifeBuoy,
  ListChecks,
  Mail,
  MessageCircle,
  NotebookPen,
  Repeat,
  Settings,
  ShoppingBasket,
  Smartphone,
  Sun,
  UserRound,
  type LucideIcon,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { NavLink } from 'react-router';
import { useProfile } from '../../shared/profile.js';
import { useVirtualPhoneUrl } from '../../shared/virtual-phone.js';

interface Destination {
  to: string;
  label: string;
  icon: LucideIcon;
  isOutside?: boolean;
}

const MAIN: Destination[] = [
  { to: '/dashboard', label: 'Today', icon: Sun },
  { to: '/goals', label: 'Goals and habits', icon: Flag },
  { to: '/chat', label: 'Chat', icon: MessageCircle },
  { to: '/automations', label: 'Automations', icon: Repeat },
  { to: '/integrations', label: 'Integrations', icon: Blocks },
];
const PROJECTS: Destination[] = [
  { to: '/brain-dumps', label: 'Brain Dumps', icon: NotebookPen },
  { to: '/tasks', label: 'Tasks', icon: ListChecks },
  { to: '/lists', label: 'Lists', icon: ShoppingBasket },
  { to: '/drafts', label: 'Drafts', icon: Mail },
];
const ACCOUNT: Destination[] = [
  { to: '/profile', label: 'Profile', icon: UserRound },
  { to: '/settings', label: 'Settings', icon: Settings },
  { to: '/help', label: 'Help & Support', icon: LifeBuoy },
];

interface NavigationProps {
  iconsOnly?: boolean;
  onNavigate?: () => void;
}

function Links({ to, iconsOnly, onNavigate }: NavigationProps & { to: Destination[] }): ReactNode {
  return (
    <ul className="space-y-0.5">
      {to.map(({ to: path, label, icon: Icon, isOutside }) => (
        <li key={path}>
          <NavLink
            to={path}
            target={isOutside ? '_blank' : undefined}
            title={iconsOnly ? label : undefined}
            onClick={onNavigate}
            className={clsx(
              'flex h-11 items-center gap-3 rounded-control text-sm font-medium text-muted transition-colors hover:bg-sunken hover:text-ink aria-[current=page]:bg-accent-soft aria-[current=page]:text-accent md:h-9.5',
              iconsOnly ? 'justify-center' : 'px-3',
            )}
          >
            <Icon aria-hidden className="size-4.5 shrink-0" />
            <span className={iconsOnly ? 'sr-only' : 'truncate'}>{label}</span>
          </NavLink>
        </li>
      ))}
    </ul>
  );
}

export function Navigation(props: NavigationProps): ReactNode {
  const { iconsOnly } = props;
  const [showsProjects, setShowsProjects] = useState(true);
  const phoneUrl = useVirtualPhoneUrl(useProfile().phone);
  const sandbox = phoneUrl
    ? [{ to: phoneUrl, label: 'Virtual phone', icon: Smartphone, isOutside: true }]
    : [];

  return (
    <nav
      aria-label="Main"
      className={clsx(
        'flex flex-1 flex-col gap-4 overflow-y-auto py-3',
        iconsOnly ? 'px-1' : 'px-3',
      )}
    >
      <Links {...props} to={MAIN} />
      <div>
        {!iconsOnly && (
          <button
            type="button"
            aria-expanded={showsProjects}
            onClick={() => setShowsProjects(!showsProjects)}
            className="flex h-9 w-full items-center justify-between rounded-control px-3 text-xs font-semibold text-muted hover:text-ink"
          >
            Projects
            <ChevronDown
              aria-hidden
              className={clsx('size-4 transition-transform', !showsProjects && '-rotate-90')}
            />
          </button>
        )}
        {(showsProjects || iconsOnly) && <Links {...props} to={PROJECTS} />}
      </div>
      <div className="mt-auto">
        <Links {...props} to={[...ACCOUNT, ...sandbox]} />
      </div>
    </nav>
  );
}
