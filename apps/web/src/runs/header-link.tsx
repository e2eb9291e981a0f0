import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from '~/ui/button.tsx';
import { cn } from '~/ui/cn.ts';
import { Link } from '~/ui/link.tsx';

/** From a page's header to what it belongs to. On a phone it is only its icon. */
export function HeaderLink({ href, icon: Icon, label }: { href: string; icon: LucideIcon; label: string }): ReactNode {
  return (
    <Link href={href} className={cn(buttonClass({ variant: 'ghost', size: 'sm' }), 'max-lg:px-2')}>
      <Icon aria-hidden className="size-3.5" />
      <span className="max-lg:sr-only">{label}</span>
    </Link>
  );
}
