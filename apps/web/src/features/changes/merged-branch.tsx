import { useMutation, useQuery } from '@tanstack/react-query';
import { ArrowUpFromLine, Download, FileDiff, GitBranch, Import } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { useWhyNot } from '~/shared/client/workspace.ts';
import { usePatchDownload } from '~/shared/diff/use-patch-download.ts';
import type { Run } from '~/shared/runs/use-run.ts';
import { Button, IconButton } from '~/shared/ui/button.tsx';
import { ButtonLink } from '~/shared/ui/button-link.tsx';
import { CheckoutCommand } from './branch-card.tsx';
import { HandOver } from './hand-over.tsx';
import { OperationProgress } from './operation-status.tsx';
import { useOperation } from './use-operation.ts';

/** The ways to get a run's work out. They appear once there is some. */
export function MergedBranch({ run }: { run: Run }): ReactNode {
  return run.branch && <BranchActions key={run.id} run={run} name={run.branch.name} />;
}

function BranchActions({ run, name }: { run: Run; name: string }): ReactNode {
  const trpc = useTRPC();
  const client = useTRPCClient();
  const { id: runId, workspaceId, spaceId } = run;
  const tooLow = useWhyNot('changeBranch');
  const branch = useQuery(trpc.space.branch.queryOptions({ spaceId })).data;
  const { operation, isLive, follow } = useOperation();
  const push = useMutation(trpc.run.push.mutationOptions({ onSuccess: follow }));
  const bringIn = useMutation(trpc.run.bringIn.mutationOptions({ onSuccess: follow }));
  const save = usePatchDownload({ spaceId }, run.name);
  if (!run.steps.some(({ merges, status }) => merges && status === 'completed')) return null;

  const whyNot = tooLow ?? (isLive ? 'Wait for the last action on this branch to finish.' : undefined);
  const isPushed = run.branch?.pushed;
  return (
    <>
      <div className="divide-y rounded-lg border">
        <div className="flex flex-wrap items-center gap-1.5 p-1.5">
          <p className="flex min-w-0 flex-1 basis-32 items-center gap-1.5 pl-1.5 text-sm">
            <GitBranch role="img" aria-label="Merged into" className="size-3.5 shrink-0 text-muted" />
            <span title={name} className="truncate">
              {name}
            </span>
          </p>
          <div className="flex flex-wrap items-center gap-1.5">
            <ButtonLink href={paths.run(workspaceId, runId, undefined, 'changes')} size="sm" icon={FileDiff}>
              See changes
            </ButtonLink>
            {run.proposedIn && (
              <Button
                size="sm"
                icon={Import}
                hint="Merges this branch into the space in which the work was proposed."
                busy={bringIn.isPending}
                whyNot={whyNot}
                onClick={() => bringIn.mutate({ runId })}
              >
                Bring in
              </Button>
            )}
            <Button
              size="sm"
              icon={ArrowUpFromLine}
              variant={run.status === 'completed' && !isPushed ? 'primary' : 'secondary'}
              hint="Pushes this branch to the repository, never by force."
              busy={push.isPending}
              whyNot={whyNot ?? (isPushed && 'Every commit is pushed.')}
              onClick={() => push.mutate({ runId })}
            >
              Push
            </Button>
            <IconButton icon={Download} label="Download patch" busy={save.isPending} onClick={() => save.mutate()} />
          </div>
        </div>
        {branch && <CheckoutCommand branch={branch} />}
        {branch && run.endedAt && (
          <div className="p-1.5">
            <HandOver
              spaceId={spaceId}
              branch={branch}
              title={run.name}
              isResult
              whyNot={whyNot}
              openPullRequest={(fields) => client.run.pullRequest.mutate({ runId, ...fields }).then(follow)}
            />
          </div>
        )}
      </div>
      {operation && <OperationProgress operation={operation} />}
    </>
  );
}
