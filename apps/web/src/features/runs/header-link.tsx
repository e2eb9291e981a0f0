import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '~/shared/ui/button-link.tsx';

/** From a page's header to what it belongs to. On a phone it is only its icon. */
export function HeaderLink({ href, icon: Icon, label }: { href: string; icon: LucideIcon; label: string }): ReactNode {
  return (
    <ButtonLink href={href} variant="ghost" size="sm" icon={Icon} className="max-lg:px-2">
      <span className="max-lg:sr-only">{label}</span>
    </ButtonLink>
  );
}
