import { Ellipsis, type LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { useRef, type ReactNode } from 'react';
import { IconButton } from '../../common/web/button.js';

export const MENU = 'z-40 w-52 rounded-2xl border border-line bg-surface p-1.5 shadow-float';
export const MENU_ITEM =
  'flex h-10 cursor-pointer items-center gap-2.5 rounded-lg px-3 text-sm font-medium outline-none data-highlighted:bg-accent-soft data-highlighted:text-accent [&_svg]:size-4';

export interface Action {
  label: string;
  icon: LucideIcon;
  run: () => void;
}

/** What can be done to one thing, behind a button at the end of its row. */
export function ActionMenu(props: { subject: string; actions: (Action | false)[] }): ReactNode {
  const actions = props.actions.filter((action) => action !== false);
  const chosen = useRef<Action['run']>(null);
  // Only once the menu has closed, so that a dialog gives the focus back to the menu's button.
  const runChosen = (): void => {
    chosen.current?.();
    chosen.current = null;
  };
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <IconButton
          icon={Ellipsis}
          title="More"
          aria-label={`More for ${props.subject}`}
          className="mt-0.5 -mr-2"
        />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align="end"
          collisionPadding={8}
          className={MENU}
          onCloseAutoFocus={runChosen}
        >
          {actions.map(({ label, icon: Icon, run }) => (
            <DropdownMenu.Item
              key={label}
              className={MENU_ITEM}
              onSelect={() => {
                chosen.current = run;
              }}
            >
              <Icon aria-hidden /> {label}
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
