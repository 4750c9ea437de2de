import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Spinner } from './spinner.js';

const VARIANTS = {
  default: 'bg-accent font-semibold text-on-accent hover:bg-accent-hover',
  destructive: 'bg-danger font-semibold text-surface hover:bg-danger/90',
  outline: 'border border-line bg-surface font-medium text-ink shadow-card hover:bg-sunken',
  secondary: 'bg-sunken font-medium text-ink hover:bg-line',
  soft: 'bg-accent-soft font-semibold text-accent hover:text-accent-hover',
  ghost: 'font-medium text-muted hover:bg-sunken hover:text-ink',
  link: 'font-medium text-accent underline-offset-4 hover:underline',
};

const SIZES = {
  default: 'min-h-10 gap-2 px-4 text-sm',
  xs: 'min-h-8 gap-1.5 px-2.5 text-[0.8125rem]',
  sm: 'min-h-9 gap-1.5 px-3 text-sm',
  lg: 'min-h-12 gap-2.5 px-6 text-base',
  icon: 'size-10',
};

export interface ButtonLook {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

/** For a link that should look like a button. */
export function buttonClass({
  variant = 'default',
  size = 'default',
  className,
}: ButtonLook = {}): string {
  return clsx(
    'inline-flex shrink-0 items-center justify-center rounded-control whitespace-nowrap transition-colors disabled:pointer-events-none disabled:opacity-50 aria-disabled:cursor-progress aria-disabled:opacity-80 [&_svg]:shrink-0 [&_svg:not([class*=size-])]:size-4',
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}

interface ButtonProps extends ComponentProps<'button'>, ButtonLook {
  icon?: LucideIcon;
  /** Shows a spinner in place of the icon. */
  busy?: boolean;
  /** Ignores presses, as a busy button does. Unlike `disabled`, it keeps the keyboard's focus. */
  blocked?: boolean;
}

export function Button({
  variant,
  size,
  className,
  icon: Icon,
  busy = false,
  blocked = busy,
  onClick,
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-disabled={blocked || undefined}
      className={buttonClass({ variant, size, className })}
      onClick={blocked ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <Spinner /> : Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

/** Its title is also its name, unless `aria-label` says more. */
export function IconButton(props: ButtonProps & { title: string }): ReactNode {
  return <Button variant="ghost" size="icon" aria-label={props.title} {...props} />;
}
