import { mayRetry, maySkip } from '@detent/plans';
import { useMutation } from '@tanstack/react-query';
import { Bot, Hand, MessageSquare, OctagonPause, RotateCcw, SkipForward } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useWhyNot } from '~/shared/client/workspace.ts';
import { SpaceChanges } from '~/shared/diff/space-changes.tsx';
import { stepAppearance } from '~/shared/runs/step-appearance.tsx';
import type { Run, RunStep } from '~/shared/runs/use-run.ts';
import { StatusBadge } from '~/shared/ui/appearance.tsx';
import { Button } from '~/shared/ui/button.tsx';
import { ButtonLink } from '~/shared/ui/button-link.tsx';
import { Callout } from '~/shared/ui/status.tsx';
import { describeCost, describeTokens } from '~/shared/wording/usage.ts';
import { Attempts } from './attempts.tsx';
import { whyWaiting } from './status-reasons.ts';

interface StepProps {
  readonly run: Run;
  readonly step: RunStep;
}

/** All about one step, under a heading that its host gives it. It has no padding of its own. */
export function StepPanel({ run, step }: StepProps): ReactNode {
  const { spaceId, agentName, spent } = step;
  const panel = useRef<HTMLDivElement>(null);
  return (
    <div
      key={step.id}
      ref={panel}
      tabIndex={-1}
      className="@container grid grid-cols-1 content-start gap-4 outline-none"
    >
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5 text-muted text-xs">
        <StatusBadge appearance={stepAppearance(step)} />
        {agentName && (
          <span className="flex items-center gap-1">
            <Bot role="img" aria-label="Agent" className="size-3.5" />
            {agentName}
          </span>
        )}
        {spent.requests > 0 && (
          <span className="tabular-nums">
            {describeCost(spent)} · {describeTokens(spent.tokens)}
          </span>
        )}
      </div>
      {step.status === 'pending' && (
        <Callout tone={step.blocked ? 'warn' : 'neutral'} icon={step.blocked ? OctagonPause : undefined}>
          {whyWaiting(run, step)}
        </Callout>
      )}
      {step.activity === 'asking' && (
        <Callout tone="warn" icon={Hand}>
          Its agent waits for an answer in its conversation.
        </Callout>
      )}
      {/* The focus would otherwise vanish with the button that was pressed. */}
      <Actions run={run} step={step} onMoved={() => panel.current?.focus({ preventScroll: true })} />
      {step.attempts.length > 0 && <Attempts step={step} />}
      {spaceId && spaceId !== run.spaceId && (
        <SpaceChanges
          spaceId={spaceId}
          name={step.title}
          empty={<p className="text-muted text-sm">No file has changed in its space.</p>}
        />
      )}
    </div>
  );
}

function Actions({ run, step, onMoved }: StepProps & { onMoved: () => void }): ReactNode {
  const trpc = useTRPC();
  const whyNot = useWhyNot('runPipelines');
  const retry = useMutation(trpc.run.retry.mutationOptions({ onSuccess: onMoved }));
  const skip = useMutation(trpc.run.skip.mutationOptions({ onSuccess: onMoved }));
  const { id: stepId, spaceId, conversationId } = step;
  const mayMove = run.status !== 'completed' && run.status !== 'cancelled';
  return (
    <div className="flex flex-wrap items-center gap-1.5 empty:hidden">
      {mayMove && mayRetry(run.steps, step) && (
        <Button
          size="sm"
          variant="primary"
          icon={RotateCcw}
          hint="Tries again in the same space, with the work so far."
          busy={retry.isPending}
          whyNot={whyNot}
          onClick={() => retry.mutate({ stepId })}
        >
          Retry
        </Button>
      )}
      {mayMove && maySkip(step) && (
        <Button
          size="sm"
          icon={SkipForward}
          hint="The steps after it go ahead with the earlier work, and without its own."
          busy={skip.isPending}
          whyNot={whyNot}
          onClick={() => skip.mutate({ stepId })}
        >
          Skip
        </Button>
      )}
      {spaceId && (
        <ButtonLink
          href={paths.space(run.workspaceId, spaceId, { conversation: conversationId ?? undefined })}
          size="sm"
          variant={step.activity === 'asking' ? 'primary' : 'secondary'}
          icon={MessageSquare}
        >
          {conversationId ? 'Open its conversation' : 'Open its space'}
        </ButtonLink>
      )}
      {conversationId && step.activity === 'working' && !whyNot && (
        <span className="pl-1 text-muted text-xs">Write there to steer it.</span>
      )}
    </div>
  );
}
