import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { cn } from './cn.ts';
import { Tooltip } from './tooltip.tsx';

const variants = {
  primary: 'bg-ink text-surface not-aria-disabled:hover:bg-ink/85',
  secondary: 'border border-line-strong bg-raised shadow-card not-aria-disabled:hover:bg-sunken',
  ghost: 'text-muted not-aria-disabled:hover:bg-hover not-aria-disabled:hover:text-ink data-[state=open]:bg-hover',
  danger: 'bg-bad text-surface not-aria-disabled:hover:bg-bad/85',
};
const sizes = { sm: 'h-7 gap-1.5 px-2.5', md: 'h-8 gap-2 px-3', lg: 'h-9 gap-2 px-4' };

interface ButtonStyle {
  readonly variant?: keyof typeof variants;
  readonly size?: keyof typeof sizes;
}

export interface ButtonProps extends ButtonStyle, Omit<ComponentProps<'button'>, 'disabled'> {
  readonly icon?: LucideIcon;
  /** Given on a button that sends something, which then also ignores the second half of a double click. */
  readonly busy?: boolean;
  /** The only way to disable a button: with the reason. It stays focusable, so that the reason can be read. */
  readonly whyNot?: string | null | false;
  readonly hint?: ReactNode;
}

/** For a link that looks like a button. */
export function buttonClass({ variant = 'secondary', size = 'md' }: ButtonStyle = {}): string {
  return cn(
    'inline-flex shrink-0 select-none items-center justify-center whitespace-nowrap rounded-md font-medium text-sm transition-colors',
    'aria-disabled:cursor-not-allowed aria-disabled:opacity-50',
    variants[variant],
    sizes[size],
  );
}

export function Button({
  variant,
  size,
  icon,
  busy,
  whyNot,
  hint,
  className,
  children,
  onClick,
  ...rest
}: ButtonProps): ReactNode {
  const Icon = busy ? LoaderCircle : icon;
  const inert = {
    'aria-disabled': true,
    onClick(event: MouseEvent<HTMLElement>) {
      event.preventDefault();
      // The focus opens the reason, and Safari gives none to a button that is tapped. Enter in a field has no detail.
      if (event.detail > 0) event.currentTarget.focus();
    },
    onPointerDown: undefined,
    onKeyDown: undefined,
  };
  function clickOnce(event: MouseEvent<HTMLButtonElement>): void {
    if (busy !== undefined && event.detail > 1) event.preventDefault();
    else onClick?.(event);
  }
  return (
    <Tooltip content={whyNot || hint}>
      <button
        type="button"
        className={cn(buttonClass({ variant, size }), className)}
        onClick={clickOnce}
        {...rest}
        {...(whyNot || busy ? inert : {})}
      >
        {Icon && <Icon aria-hidden className={cn('size-3.5 shrink-0', busy && 'animate-spin')} />}
        {children}
      </button>
    </Tooltip>
  );
}

export function IconButton({
  label,
  className,
  ...rest
}: ButtonProps & { label: string; icon: LucideIcon }): ReactNode {
  return (
    <Button
      variant="ghost"
      size="sm"
      aria-label={label}
      hint={label}
      className={cn('w-7 px-0 [&>svg]:size-4', className)}
      {...rest}
    />
  );
}
