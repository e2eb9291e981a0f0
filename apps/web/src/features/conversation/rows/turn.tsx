import { profiles } from '@detent/modes';
import type { Receipt } from '@detent/transcript';
import { useMutation } from '@tanstack/react-query';
import {
  Ban,
  Bot,
  CirclePause,
  CircleSlash,
  CircleStop,
  Clock,
  FileDiff,
  ShieldAlert,
  ShieldCheck,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { useRun } from '~/shared/runs/use-run.ts';
import { AddressLink } from '~/shared/space/address-link.tsx';
import { Button, buttonClass } from '~/shared/ui/button.tsx';
import { ButtonLink } from '~/shared/ui/button-link.tsx';
import { cn } from '~/shared/ui/cn.ts';
import { ModeBadge } from '~/shared/ui/mode.tsx';
import { Badge, Callout } from '~/shared/ui/status.tsx';
import { Time } from '~/shared/ui/time.tsx';
import { useRowContext } from '../row-context.ts';
import type { Item, LiveTurn } from '../transcript/items.ts';
import { Line } from './line.tsx';

export function HeadingRow({ started, at }: Pick<Item<'heading'>, 'started' | 'at'>): ReactNode {
  // A tour's own agents say so in their names.
  const needsLabel = useWorkspace().workspace.tourFrom && !started?.agent.name.startsWith('Scripted');
  return (
    <div data-mode={started?.mode} className="mt-5 flex items-center gap-2.5">
      <span
        aria-hidden
        className={cn(
          'grid size-6 shrink-0 place-items-center rounded-md',
          started ? 'bg-mode/10 text-mode' : 'bg-selected',
        )}
      >
        <Bot className="size-3.5" />
      </span>
      <span className="truncate font-semibold text-sm">{started?.agent.name ?? 'A turn that began earlier'}</span>
      {needsLabel && <Badge>Scripted</Badge>}
      {started && <ModeBadge mode={started.mode} />}
      {at && <Time at={at} />}
    </div>
  );
}

const activities: Record<Item<'activity'>['doing'], string> = {
  working: 'Working…',
  stopping: 'Stopping…',
  resuming: 'Waiting to go on…',
  paused: 'Waiting to go on…',
};

export function ActivityRow({ doing }: Pick<Item<'activity'>, 'doing'>): ReactNode {
  const { runId } = useRowContext();
  const { data: run } = useRun(doing === 'paused' ? runId : null);
  if (!run?.pause) {
    return (
      <Line icon={Clock} busy>
        {activities[doing]}
      </Line>
    );
  }
  const open = (
    <ButtonLink href={paths.run(run.workspaceId, run.id)} size="sm">
      Open the run
    </ButtonLink>
  );
  return (
    <Callout tone="warn" icon={CirclePause} action={open} className="my-1.5">
      This agent waits, because its run is paused. {run.pause.text}
    </Callout>
  );
}

export function EndRow({ item: { turnId, ended, mode } }: { item: Item<'end'> }): ReactNode {
  const noun = (mode && profiles[mode].output?.noun) ?? 'plan';
  return (
    <>
      {ended.status === 'failed' && (
        <Callout tone="bad" className="my-1.5">
          {ended.error ?? 'This turn failed. Send a message to try again.'}
        </Callout>
      )}
      {ended.status === 'stopped' && <Line icon={CircleStop}>{ended.error ?? 'Stopped'}</Line>}
      {ended.outcome === 'notDelivered' && <Line icon={CircleSlash}>No {noun} was submitted in this turn</Line>}
      {ended.receipt && <ReceiptRow {...ended.receipt} />}
      {ended.changedFiles && (
        <AddressLink to={{ tab: 'changes', turn: turnId }} className={cn(buttonClass({ size: 'sm' }), 'my-1.5')}>
          <FileDiff aria-hidden className="size-3.5 text-muted" />
          See what this turn changed
        </AddressLink>
      )}
    </>
  );
}

function ReceiptRow({ before, after }: Receipt): ReactNode {
  const hashes = (
    <span title={`Tree hash before: ${before}\nTree hash after: ${after}`} className="font-mono text-xs">
      {before.slice(0, 7)} → {after.slice(0, 7)}
    </span>
  );
  if (before !== after) {
    return (
      <Callout tone="bad" icon={ShieldAlert} className="my-1.5 border border-bad">
        <strong className="font-semibold text-bad">The worktree changed during a read-only turn.</strong> That must
        never happen. Tell your admin, and check the files before you go on. {hashes}
      </Callout>
    );
  }
  return (
    <p className="flex items-baseline gap-2 py-1 text-muted text-sm">
      <ShieldCheck aria-hidden className="size-3.5 shrink-0 self-center text-good" />
      <span className="text-good">Worktree unchanged</span> {hashes}
    </p>
  );
}

export function QueuedRow({ turn }: { turn: LiveTurn }): ReactNode {
  const trpc = useTRPC();
  const { whyNotTalk } = useRowContext();
  const isOwn = useWorkspace().user.id === turn.startedBy;
  const stop = useMutation(trpc.turn.stop.mutationOptions());
  const confirm = useMutation(trpc.turn.confirm.mutationOptions());
  const cancel = (
    <Button
      size="sm"
      variant="ghost"
      busy={stop.isPending}
      whyNot={whyNotTalk}
      onClick={() => stop.mutate({ turnId: turn.id })}
    >
      {turn.held ? 'Discard' : 'Cancel'}
    </Button>
  );
  if (!turn.held) {
    return (
      <div className="flex items-center gap-1">
        <Line icon={Clock}>Queued. It waits for the work ahead of it.</Line>
        {cancel}
      </div>
    );
  }
  const actions = (
    <div className="ml-auto flex gap-1">
      {cancel}
      <Button
        size="sm"
        variant="primary"
        busy={confirm.isPending}
        whyNot={whyNotTalk ?? (!isOwn && 'Only the person who sent this message can confirm it.')}
        onClick={() => confirm.mutate({ turnId: turn.id })}
      >
        Run in Agent mode
      </Button>
    </div>
  );
  return (
    <Callout tone="warn" action={actions} className="my-1.5">
      This was sent in a read-only mode. The space is now in Agent mode, which can change files, so it waits for{' '}
      {isOwn ? 'you' : 'its sender'} to confirm.
    </Callout>
  );
}

export function CancelledRow(): ReactNode {
  return <Line icon={Ban}>Cancelled before it started</Line>;
}
