import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Link } from './link.tsx';

interface NavLinkProps {
  readonly href: string;
  /** It is marked as current on this page and on those below it. */
  readonly section?: string;
  readonly children: ReactNode;
}

export function NavLink({ href, section = href, children }: NavLinkProps): ReactNode {
  const isCurrent = usePathname().startsWith(section);
  return (
    <Link
      ref={isCurrent ? reveal : undefined}
      href={href}
      aria-current={isCurrent ? 'page' : undefined}
      className="flex h-8 shrink-0 items-center gap-2 whitespace-nowrap rounded-md px-2 text-muted text-sm -outline-offset-2 hover:bg-hover hover:text-ink aria-[current]:bg-selected aria-[current]:text-ink [&>svg]:size-4 [&>svg]:shrink-0"
    >
      {children}
    </Link>
  );
}

/** Not `scrollIntoView`, after which Chrome's Tab key would go on from this link. */
function reveal(link: HTMLElement | null): void {
  const list = link?.closest('.overflow-y-auto');
  if (!link || !list) return;
  const [own, around] = [link.getBoundingClientRect(), list.getBoundingClientRect()];
  list.scrollBy({ top: Math.min(own.top - around.top, Math.max(0, own.bottom - around.bottom)) });
}
