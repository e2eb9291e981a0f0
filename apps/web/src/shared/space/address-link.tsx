import type { ComponentProps, ReactNode } from 'react';
import type { SpaceAddress } from '~/shared/client/paths.ts';
import { InPlaceLink } from '~/shared/ui/in-place-link.tsx';
import { useSpaceAddress } from './address.ts';

/** A link to another view of this space. */
export function AddressLink({
  to,
  ...rest
}: Omit<ComponentProps<typeof InPlaceLink>, 'href'> & { to: SpaceAddress }): ReactNode {
  return <InPlaceLink {...rest} href={useSpaceAddress().href(to)} />;
}
