import { clsx } from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { messageOf } from './api.js';

interface FieldProps {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: Error | string | null;
  /** Of the whole field, with its label. */
  className?: string;
  large?: boolean;
}

interface ControlProps {
  id: string;
  className: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

/** Shows words as they are, and a failed request as what to tell the user. */
export function FieldError({ children }: { children: Error | ReactNode }): ReactNode {
  return children ? (
    <p role="alert" className="text-sm text-danger">
      {children instanceof Error ? messageOf(children) : children}
    </p>
  ) : null;
}

function Field({
  label,
  hideLabel,
  hint,
  error,
  className,
  large,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className={clsx('flex min-w-0 flex-col gap-1.5', className)}>
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'text-sm font-medium'}>
        {label}
      </label>
      {children({
        id,
        className: clsx(
          'field disabled:opacity-60 aria-invalid:border-danger aria-invalid:outline-danger [&[readonly]]:border-line [&[readonly]]:bg-sunken',
          large && 'min-h-13 pl-4 text-lg sm:text-lg',
        ),
        'aria-invalid': Boolean(error),
        'aria-describedby': `${id}-notes`,
      })}
      <div id={`${id}-notes`} className="space-y-1 empty:hidden">
        <FieldError>{error}</FieldError>
        {hint && <div className="text-sm text-muted">{hint}</div>}
      </div>
    </div>
  );
}

function split<Props extends FieldProps>(
  props: Props,
): [FieldProps, Omit<Props, keyof FieldProps>] {
  const { label, hideLabel, hint, error, className, large, ...rest } = props;
  return [{ label, hideLabel, hint, error, className, large }, rest];
}

export function TextField(props: FieldProps & ComponentProps<'input'>): ReactNode {
  const [field, rest] = split(props);
  return <Field {...field}>{(control) => <input {...control} {...rest} />}</Field>;
}

export function TextArea(props: FieldProps & ComponentProps<'textarea'>): ReactNode {
  const [field, rest] = split(props);
  return (
    <Field {...field}>
      {(control) => <textarea {...control} className={clsx(control.className, 'py-2')} {...rest} />}
    </Field>
  );
}

/** The browser's own select, which phones do best. Its children are `<option>`s. */
export function Select(props: FieldProps & ComponentProps<'select'>): ReactNode {
  const [field, rest] = split(props);
  return <Field {...field}>{(control) => <select {...control} {...rest} />}</Field>;
}

interface ChoiceSelectProps<Value extends string> extends FieldProps {
  /** The label of each value. */
  options: Partial<Record<Value, string>>;
  value: Value;
  onChange: (value: Value) => void;
}

export function ChoiceSelect<Value extends string>(props: ChoiceSelectProps<Value>): ReactNode {
  const { options, onChange, ...select } = props;
  return (
    <Select {...select} onChange={(event) => onChange(event.target.value as Value)}>
      {Object.entries<string | undefined>(options).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </Select>
  );
}
