import type { ComponentProps, ReactNode } from 'react';

/** A form that stays on the page when it is submitted. */
export function Form({ onSubmit, ...form }: ComponentProps<'form'>): ReactNode {
  return (
    <form
      {...form}
      onSubmit={(event) => {
        event.preventDefault();
        // React passes it on through portals, so a dialog would submit the form that it was opened from.
        event.stopPropagation();
        onSubmit?.(event);
      }}
    />
  );
}
