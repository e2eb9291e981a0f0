import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { type ButtonProps, buttonClass } from './button.tsx';
import { cn } from './cn.ts';
import { Link } from './link.tsx';

interface ButtonLinkProps extends ComponentProps<typeof Link>, Pick<ButtonProps, 'variant' | 'size'> {
  readonly icon?: LucideIcon;
}

/** A link that looks like a button. */
export function ButtonLink({ variant, size, icon: Icon, className, children, ...link }: ButtonLinkProps): ReactNode {
  return (
    <Link className={cn(buttonClass({ variant, size }), className)} {...link}>
      {Icon && <Icon aria-hidden className="size-3.5 shrink-0" />}
      {children}
    </Link>
  );
}
