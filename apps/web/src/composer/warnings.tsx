import { type Mode, mayWrite, profiles } from '@detent/modes';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Archive, ShieldOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '~/client/paths.ts';
import { type Outputs, useTRPC } from '~/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/client/workspace.ts';
import { Button, buttonClass } from '~/ui/button.tsx';
import { Link } from '~/ui/link.tsx';
import { Callout } from '~/ui/status.tsx';

/** A worker that comes or goes announces nothing. */
const workersPollMs = 15_000;

/** What to know before sending: that nothing can answer, or that commands are not confined. */
export function Warning({ space, mode }: { space: Outputs['space']['get']; mode: Mode }): ReactNode {
  const trpc = useTRPC();
  const { workspace, workspaceId } = useWorkspace();
  const isAdmin = !useWhyNot('manageSettings');
  const providers = useQuery(trpc.provider.list.queryOptions({ workspaceId, limit: 1 })).data;
  const workers = useQuery(
    trpc.workspace.workers.queryOptions({ workspaceId }, { refetchInterval: workersPollMs }),
  ).data;

  if (providers?.items.length === 0 && !workspace.tourFrom) {
    const link = (
      <Link href={paths.settings(workspaceId, 'providers')} className={buttonClass({ size: 'sm' })}>
        {isAdmin ? 'Add a provider' : 'Open settings'}
      </Link>
    );
    return (
      <Callout tone="warn" action={link}>
        This workspace has no model provider, so no agent can answer.{!isAdmin && ' Ask an admin to add one.'}
      </Callout>
    );
  }
  if (!workers || workers.sandbox.on) return null;
  if (workers.alive === 0) return <Callout tone="warn">{workers.sandbox.reason} Messages wait until one does.</Callout>;
  if (!space.repo || !mayWrite(profiles[mode]) || space.autonomy === 'proposeOnly') return null;
  return (
    <Callout tone="warn" icon={ShieldOff}>
      {space.autonomy === 'actFreely'
        ? 'The sandbox is off and this space acts freely, so commands run unconfined, without asking.'
        : 'The sandbox is off, so commands will ask first.'}{' '}
      <span className="text-muted">{workers.sandbox.reason}</span>
    </Callout>
  );
}

export function Archived({ spaceId }: { spaceId: string }): ReactNode {
  const whyNot = useWhyNot('editSpace');
  const reopen = useMutation(useTRPC().space.reopen.mutationOptions());
  const action = (
    <Button size="sm" busy={reopen.isPending} whyNot={whyNot} onClick={() => reopen.mutate({ spaceId })}>
      Reopen
    </Button>
  );
  return (
    <Callout icon={Archive} action={action}>
      An archived space keeps its conversations and changes.
    </Callout>
  );
}
