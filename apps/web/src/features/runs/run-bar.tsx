import { blockers, describeBudget } from '@detent/plans';
import { useMutation } from '@tanstack/react-query';
import { Ban, CirclePause, Pause, Play, Wallet } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ComponentProps, type PropsWithChildren, type ReactNode, useState } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { useWhyNot } from '~/shared/client/workspace.ts';
import { Confirm } from '~/shared/form/confirm.tsx';
import { runAppearances } from '~/shared/runs/run-appearance.ts';
import { andSkipped } from '~/shared/runs/step-appearance.tsx';
import type { Run } from '~/shared/runs/use-run.ts';
import { StatusBadge } from '~/shared/ui/appearance.tsx';
import { Button, IconButton } from '~/shared/ui/button.tsx';
import { DialogButton } from '~/shared/ui/dialog-button.tsx';
import { Meter } from '~/shared/ui/meter.tsx';
import { Callout } from '~/shared/ui/status.tsx';
import { count } from '~/shared/wording/count.ts';
import { compact, describeCost, describeTokens } from '~/shared/wording/usage.ts';
import { BudgetDialog } from './budget-dialog.tsx';
import { whyFailed } from './status-reasons.ts';

interface RunBarProps {
  readonly run: Run;
  readonly label?: string;
  /** The ways to get its merged work out. */
  readonly branch: ReactNode;
  /** Opens a step, in a host that shows steps. Without it, the run's page does. */
  onShow?(key: string): void;
}

/** Where a run stands, and all that can be done to it as a whole. It has no padding or border of its own. */
export function RunBar({ run, label = 'Run', branch, onShow }: RunBarProps): ReactNode {
  const whyNot = useWhyNot('runPipelines');
  const router = useRouter();
  const [budgeting, setBudgeting] = useState(false);
  const openBudget = { whyNot, onClick: () => setBudgeting(true) };
  const raise = (
    <Button size="sm" variant="primary" {...openBudget}>
      Raise the budget
    </Button>
  );
  const stuck = blockers(run.steps)[0] ?? run.steps.find(({ status }) => status === 'skipped');
  const show = stuck && (
    <Button
      size="sm"
      onClick={() => (onShow ? onShow(stuck.key) : router.push(paths.run(run.workspaceId, run.id, stuck.key)))}
    >
      Show the step
    </Button>
  );
  return (
    <section aria-label={label} className="@container grid grid-cols-1 gap-2.5">
      <div className="flex min-h-7 flex-wrap items-center gap-x-5 gap-y-2">
        <span role="status" className="flex">
          <StatusBadge appearance={runAppearances[run.status]} />
        </span>
        <Gauges run={run} />
        {(!run.endedAt || (run.status === 'failed' && !run.reviewId)) && (
          <div className="ml-auto flex items-center gap-1">
            {!run.endedAt && <PauseButton run={run} />}
            {!run.endedAt && <IconButton icon={Wallet} label="Change budget" {...openBudget} />}
            <DialogButton
              icon={Ban}
              label="Cancel the run"
              whyNot={whyNot}
              dialog={(close) => <CancelDialog run={run} onClose={close} />}
            />
          </div>
        )}
      </div>
      {run.pause && (
        <Callout
          tone="warn"
          icon={CirclePause}
          action={run.pause.cause === 'budget' ? raise : run.pause.cause === 'failure' && show}
        >
          {run.pause.text}
        </Callout>
      )}
      {run.status === 'failed' && (
        <Callout tone="bad" action={show}>
          {whyFailed(run)}
        </Callout>
      )}
      {branch}
      {budgeting && <BudgetDialog run={run} onClose={() => setBudgeting(false)} />}
    </section>
  );
}

function Gauges({ run }: { run: Run }): ReactNode {
  const { doneCount, stepCount, spent, budget } = run;
  const { maxCostUsd, maxTokens } = budget;
  return (
    <div className="@max-xl:order-last flex min-w-0 flex-1 @max-xl:basis-full flex-wrap gap-x-5 gap-y-2">
      <Gauge
        label="Progress"
        tone="good"
        value={doneCount}
        max={stepCount}
        limit={count(stepCount, 'step') + andSkipped(run)}
      >
        {doneCount}
      </Gauge>
      {maxCostUsd && (
        <Gauge label="Cost" value={spent.knownMicros} max={maxCostUsd * 1e6} limit={describeBudget({ maxCostUsd })}>
          {describeCost(spent)}
        </Gauge>
      )}
      {maxTokens && (
        <Gauge label="Tokens" value={spent.tokens} max={maxTokens} limit={describeTokens(maxTokens)}>
          {compact(spent.tokens)}
        </Gauge>
      )}
    </div>
  );
}

/** Without a tone of its own, it warns as it nears its limit. */
function Gauge({
  limit,
  children,
  ...meter
}: ComponentProps<typeof Meter> & PropsWithChildren<{ limit: string }>): ReactNode {
  return (
    <p className="grid @xl:max-w-52 flex-1 gap-1 whitespace-nowrap text-muted text-xs tabular-nums">
      <span>
        <span className="font-medium text-ink">{children}</span> of {limit}
      </span>
      <Meter tone={meter.value >= 0.8 * meter.max ? 'warn' : 'neutral'} {...meter} />
    </p>
  );
}

/** One button for both, so that it keeps the focus. */
function PauseButton({ run }: { run: Run }): ReactNode {
  const { run: router } = useTRPC();
  const whyNot = useWhyNot('runPipelines');
  const pause = useMutation(router.pause.mutationOptions());
  const resume = useMutation(router.resume.mutationOptions());
  // With nothing to start, the run would pause again at once.
  if (run.pause?.cause === 'failure' || run.pause?.cause === 'approval') return null;
  const { mutate, isPending } = run.pause ? resume : pause;
  return (
    <Button
      size="sm"
      variant={run.pause?.cause === 'person' ? 'primary' : 'secondary'}
      icon={run.pause ? Play : Pause}
      busy={isPending}
      whyNot={whyNot}
      hint={!run.pause && 'No new model request starts. Those in flight finish.'}
      onClick={() => mutate({ runId: run.id })}
    >
      {run.pause ? 'Resume' : 'Pause'}
    </Button>
  );
}

function CancelDialog({ run, onClose }: { run: Run; onClose: () => void }): ReactNode {
  const client = useTRPCClient();
  const cancel = (): Promise<void> => client.run.cancel.mutate({ runId: run.id });
  return (
    <Confirm title="Cancel this run?" verb="Cancel the run" refusal="Keep the run" onConfirm={cancel} onClose={onClose}>
      Its agents stop, and it cannot be resumed. What was merged stays on its branch, and the rest stays in each step’s
      space.
    </Confirm>
  );
}
