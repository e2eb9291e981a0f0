import { useMutation, useQueryClient } from '@tanstack/react-query';
import { ArrowRight, Cpu, FolderGit2, LoaderCircle } from 'lucide-react';
import { useParams, useRouter, useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { Button } from '~/shared/ui/button.tsx';
import { ButtonLink } from '~/shared/ui/button-link.tsx';
import { homeAddress } from './home-address.ts';
import { addressOf, moments, type Progress } from './moments.ts';
import { takeStep } from './take-step.ts';

/** The one thing to do now: take the next step, or go and see the one that is under way. */
export function NextStep({ progress, homeId }: { progress: Progress; homeId: string }): ReactNode {
  const [trpc, client, queryClient, router] = [useTRPC(), useTRPCClient(), useQueryClient(), useRouter()];
  const { workspaceId } = useWorkspace();
  const { moment, place, asks } = progress;
  const { action, look } = moments[moment];
  const [search, { spaceId }] = [useSearchParams(), useParams()];
  const isThere = spaceId === place?.spaceId;
  const step = useMutation({
    async mutationFn() {
      await takeStep(client, workspaceId, progress);
      const now = await client.tour.get.query({ workspaceId });
      queryClient.setQueryData(trpc.tour.get.queryKey({ workspaceId }), now);
      if (now) router.push(addressOf(workspaceId, now.place));
    },
  });
  const link = (label: string): ReactNode => (
    <ButtonLink href={addressOf(workspaceId, place)} variant="primary">
      {label}
      <ArrowRight aria-hidden className="size-3.5" />
    </ButtonLink>
  );

  if (asks) return !(isThere && search.get('conversation') === place?.conversationId) && link('See what it asks');
  if (moment === 'done') return <MoveOn homeId={homeId} isEmpty={progress.homeIsEmpty} />;
  if (moment === 'stuck' || moment === 'teamStuck') return link('Open the run');
  if (look && !(isThere && search.get('tab') === 'plan')) return link(look);
  if (action) {
    return (
      <Button variant="primary" busy={step.isPending} onClick={() => step.mutate()}>
        {action}
      </Button>
    );
  }
  if (!isThere) return link('Watch');
  return (
    <span className="flex h-8 items-center gap-2 text-muted text-sm">
      <LoaderCircle aria-hidden className="size-3.5 animate-spin" />
      Working…
    </span>
  );
}

function MoveOn({ homeId, isEmpty }: { homeId: string; isEmpty: boolean }): ReactNode {
  return (
    <>
      <ButtonLink href={homeAddress(homeId, 'providers', isEmpty)} variant="primary" icon={Cpu}>
        Add your model
      </ButtonLink>
      <ButtonLink href={homeAddress(homeId, 'repositories', isEmpty)} icon={FolderGit2}>
        Add your repository
      </ButtonLink>
    </>
  );
}
