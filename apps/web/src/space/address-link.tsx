import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import type { SpaceAddress } from '~/client/paths.ts';
import { useSpaceAddress } from './address.ts';

/** A real link to another view of this space, which opens at once. */
export function AddressLink({
  to,
  ...rest
}: Omit<ComponentProps<typeof Link>, 'href'> & { to: SpaceAddress }): ReactNode {
  const { href, go } = useSpaceAddress();
  return (
    <Link
      {...rest}
      href={href(to)}
      prefetch={false}
      onNavigate={(event) => {
        event.preventDefault();
        go(to);
      }}
    />
  );
}
