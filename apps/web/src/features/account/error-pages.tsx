'use client';

import type { ReactNode } from 'react';
import { Button } from '~/shared/ui/button.tsx';
import { ButtonLink } from '~/shared/ui/button-link.tsx';
import { EntryLayout } from './entry-layout.tsx';

export function HomeLink(): ReactNode {
  return (
    <ButtonLink href="/" size="lg">
      Go to Detent
    </ButtonLink>
  );
}

export function NotFound(): ReactNode {
  return (
    <EntryLayout title="Page not found" description="There is nothing at this address, or you have no access to it.">
      <HomeLink />
    </EntryLayout>
  );
}

export function Crashed(): ReactNode {
  return (
    <EntryLayout
      title="This page stopped working"
      description="Agents keep running on the server. Reload the page to go on."
    >
      <Button variant="primary" size="lg" onClick={() => location.reload()}>
        Reload
      </Button>
      <HomeLink />
    </EntryLayout>
  );
}
