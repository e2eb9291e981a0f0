import { useQuery } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { Link } from '~/shared/ui/link.tsx';
import { Callout } from '~/shared/ui/status.tsx';

/** The keys that this person has yet to enter again, as after a restore without the secret. */
export function LostKeys(): ReactNode {
  const { workspaceId } = useWorkspace();
  const keys = useQuery(useTRPC().workspace.lostKeys.queryOptions({ workspaceId })).data?.keys;
  if (!keys?.length) return null;
  return (
    <Callout tone="warn" icon={KeyRound}>
      <p className="font-medium">Enter these again</p>
      <p>They were stored under a DETENT_SECRET that this server no longer has, so they cannot be used.</p>
      <ul className="mt-2 grid gap-1">
        {keys.map(({ what, page }, index) => (
          <li key={index}>
            <Link href={paths.settings(workspaceId, page)} className="underline underline-offset-2">
              {what}
            </Link>
          </li>
        ))}
      </ul>
    </Callout>
  );
}
