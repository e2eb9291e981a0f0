import { type ComponentProps, type ReactNode, useId } from 'react';

export function Checkbox({
  label,
  hint,
  ...rest
}: ComponentProps<'input'> & { label: string; hint?: string }): ReactNode {
  const id = useId();
  return (
    <div className="grid grid-cols-[auto_1fr] items-center gap-x-2">
      <input
        id={id}
        type="checkbox"
        aria-describedby={hint && `${id}-hint`}
        className="size-3.5 accent-ink"
        {...rest}
      />
      <label htmlFor={id} className="justify-self-start py-0.5 text-sm">
        {label}
      </label>
      {hint && (
        <p id={`${id}-hint`} className="col-start-2 text-muted text-xs">
          {hint}
        </p>
      )}
    </div>
  );
}
