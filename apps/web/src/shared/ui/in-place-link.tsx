import type { ComponentProps, ReactNode } from 'react';
import { Link } from './link.tsx';

/** Opens another view of this page. Next follows the History API without asking the server. */
export function goInPlace(href: string): void {
  history.pushState(null, '', href);
}

/** A real link to another view of this page, which opens at once. */
export function InPlaceLink(props: ComponentProps<typeof Link> & { href: string }): ReactNode {
  return (
    <Link
      {...props}
      onNavigate={(event) => {
        event.preventDefault();
        goInPlace(props.href);
      }}
    />
  );
}
