import { ChevronDown } from 'lucide-react';
import { type ComponentProps, cloneElement, type ReactElement, type ReactNode, useId } from 'react';
import { cn } from './cn.ts';

/** For what is not prose: a name of a branch, an address, a command. */
export const verbatim = { autoComplete: 'off', autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false };

// A phone zooms in on a field whose text is under 16 pixels.
const control =
  'w-full rounded-md border border-line-strong bg-surface px-2.5 text-sm pointer-coarse:text-[16px] shadow-card placeholder:text-muted/80 ' +
  'focus-visible:-outline-offset-1 disabled:cursor-not-allowed disabled:bg-sunken aria-invalid:border-bad';

export function Input({ className, ...rest }: ComponentProps<'input'>): ReactNode {
  return <input className={cn(control, 'h-9', className)} {...rest} />;
}

export function Textarea({ className, ...rest }: ComponentProps<'textarea'>): ReactNode {
  return <textarea className={cn(control, 'field-sizing-content block max-h-80 min-h-20 py-2', className)} {...rest} />;
}

export function Select({ className, ...rest }: ComponentProps<'select'>): ReactNode {
  return (
    <span className={cn('relative block h-9', className)}>
      <select className={cn(control, 'h-full appearance-none truncate pr-8')} {...rest} />
      <ChevronDown
        aria-hidden
        className="pointer-events-none absolute top-1/2 right-2.5 size-3.5 -translate-y-1/2 text-muted"
      />
    </span>
  );
}

export function NamedOptions({ of = [] }: { of?: readonly { id: string; name: string }[] }): ReactNode {
  return of.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));
}

/** `of` gives each value its label. */
export function LabelledOptions({ of }: { of: Readonly<Record<string, string>> }): ReactNode {
  return <NamedOptions of={Object.entries(of).map(([id, name]) => ({ id, name }))} />;
}

interface FieldProps {
  readonly label: string;
  readonly hint?: ReactNode;
  readonly error?: string;
  readonly children: ReactElement<ComponentProps<'input'>>;
}

/** Ties a label, and a hint or an error, to one control. */
export function Field({ label, hint, error, children }: FieldProps): ReactNode {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className="grid content-start gap-1.5">
      <label htmlFor={id} className="font-medium text-sm">
        {label}
      </label>
      {cloneElement(children, {
        id,
        'aria-invalid': error ? true : undefined,
        'aria-describedby': note ? `${id}-note` : undefined,
      })}
      {note && (
        <p
          id={`${id}-note`}
          role={error ? 'alert' : undefined}
          className={cn('text-xs', error ? 'text-bad' : 'text-muted')}
        >
          {note}
        </p>
      )}
    </div>
  );
}
