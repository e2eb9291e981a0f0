import { useMutation } from '@tanstack/react-query';
import { Clock, LoaderCircle, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPC } from '~/client/trpc.ts';
import { useWhyNotHere } from '~/space/space.ts';
import { Button } from '~/ui/button.tsx';
import { Callout } from '~/ui/status.tsx';
import type { BranchProps } from './branch.ts';

const doing = {
  commit: 'Committing',
  push: 'Pushing',
  restore: 'Restoring',
  update: 'Updating',
  merge: 'Merging',
  bringIn: 'Merging',
  command: 'Running a command',
};

/** Where the last commit, push, restore or update stands. */
export function OperationStatus({ space, branch }: BranchProps): ReactNode {
  const trpc = useTRPC();
  const whyNot = useWhyNotHere(space, 'changeBranch');
  const cancel = useMutation(trpc.operation.cancel.mutationOptions());
  const undo = useMutation(trpc.space.restore.mutationOptions());
  if (!branch.lastOperation) return null;
  const { id: operationId, input, status, report, snapshotBefore, createdAt } = branch.lastOperation;

  if (status === 'queued') {
    const action = (
      <Button size="sm" busy={cancel.isPending} whyNot={whyNot} onClick={() => cancel.mutate({ operationId })}>
        Cancel
      </Button>
    );
    return (
      <Callout icon={Clock} action={action}>
        {doing[input.kind]} waits for the running turn to end.
      </Callout>
    );
  }
  if (status === 'running') {
    return (
      <Callout icon={LoaderCircle} className="[&_svg]:animate-spin">
        {doing[input.kind]}…
      </Callout>
    );
  }

  // Once a later turn has changed files the report is old news, and Undo would take that turn's work with it.
  if (branch.turns.some((turn) => turn.createdAt > createdAt)) return null;
  if (status === 'failed') return <Failure report={`The ${input.kind} did not go through.\n${report}`} />;
  const action = snapshotBefore && (
    <Button
      size="sm"
      icon={Undo2}
      busy={undo.isPending}
      whyNot={whyNot}
      hint="Puts the files back as they were before this. Commits stay."
      onClick={() => undo.mutate({ spaceId: space.id, operationId })}
    >
      Undo
    </Button>
  );
  return <Callout action={action}>{report}</Callout>;
}

/** Git's own words are folded, so that they do not bury the advice. */
function Failure({ report }: { report: string }): ReactNode {
  const [advice, ...said] = report.split('\nGit said: ');
  return (
    <Callout tone="bad">
      {advice}
      {said.length > 0 && (
        <details className="mt-1 text-xs">
          <summary className="cursor-pointer font-medium">What git said</summary>
          <pre className="mt-1 whitespace-pre-wrap">{said.join('\n')}</pre>
        </details>
      )}
    </Callout>
  );
}
