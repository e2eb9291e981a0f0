'use client';

import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { Page } from '~/shared/layout/page.tsx';
import { ButtonLink } from '~/shared/ui/button-link.tsx';
import { Empty } from '~/shared/ui/states.tsx';

/** The server refuses others too. This says so before anything is asked of it. */
export function AdminsOnly({ children }: { children: ReactNode }): ReactNode {
  const { workspaceId } = useWorkspace();
  const whyNot = useWhyNot('inspectVerdicts');
  if (!whyNot) return children;
  const reviews = <ButtonLink href={paths.reviews(workspaceId)}>Go to reviews</ButtonLink>;
  return (
    <Page title="Verdicts">
      <Empty icon={Lock} title="The verdict inspector is for admins" action={reviews}>
        {whyNot} Each review shows its own verdict, with the reasons.
      </Empty>
    </Page>
  );
}
