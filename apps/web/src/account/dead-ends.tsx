'use client';

import type { ReactNode } from 'react';
import { Button } from '~/ui/button.tsx';
import { ButtonLink } from '~/ui/button-link.tsx';
import { Doorway } from './doorway.tsx';

export function HomeLink(): ReactNode {
  return (
    <ButtonLink href="/" size="lg">
      Go to Detent
    </ButtonLink>
  );
}

export function NotFound(): ReactNode {
  return (
    <Doorway title="Page not found" description="There is nothing at this address, or you have no access to it.">
      <HomeLink />
    </Doorway>
  );
}

export function Crashed(): ReactNode {
  return (
    <Doorway
      title="This page stopped working"
      description="Agents keep running on the server. Reload the page to go on."
    >
      <Button variant="primary" size="lg" onClick={() => location.reload()}>
        Reload
      </Button>
      <HomeLink />
    </Doorway>
  );
}
