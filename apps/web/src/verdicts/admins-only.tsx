'use client';

import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '~/client/paths.ts';
import { useWhyNot, useWorkspace } from '~/client/workspace.ts';
import { Page } from '~/shell/page.tsx';
import { buttonClass } from '~/ui/button.tsx';
import { Link } from '~/ui/link.tsx';
import { Empty } from '~/ui/states.tsx';

/** The server refuses others too. This says so before anything is asked of it. */
export function AdminsOnly({ children }: { children: ReactNode }): ReactNode {
  const { workspaceId } = useWorkspace();
  const whyNot = useWhyNot('inspectVerdicts');
  if (!whyNot) return children;
  const reviews = (
    <Link href={paths.reviews(workspaceId)} className={buttonClass()}>
      Go to reviews
    </Link>
  );
  return (
    <Page title="Verdicts">
      <Empty icon={Lock} title="The verdict inspector is for admins" action={reviews}>
        {whyNot} Each review shows its own verdict, with the reasons.
      </Empty>
    </Page>
  );
}
