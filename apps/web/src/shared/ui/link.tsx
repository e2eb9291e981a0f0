import NextLink from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

/** Every page is rendered for its request, so a prefetch could not be used, and each link in sight would cost one. */
export function Link(props: ComponentProps<typeof NextLink>): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}
