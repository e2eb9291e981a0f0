import { useQuery } from '@tanstack/react-query';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Outputs, useTRPC } from '~/shared/client/trpc.ts';
import { Markdown } from '~/shared/markdown/markdown.tsx';
import { stepAppearance, stepAppearances } from '~/shared/runs/step-appearance.tsx';
import type { RunStep } from '~/shared/runs/use-run.ts';
import { StatusMark } from '~/shared/ui/appearance.tsx';
import { Fold } from '~/shared/ui/fold.tsx';
import { Output } from '~/shared/ui/output.tsx';
import { Loaded } from '~/shared/ui/states.tsx';
import { Time } from '~/shared/ui/time.tsx';
import { count } from '~/shared/wording/count.ts';
import { describeDuration } from '~/shared/wording/duration.ts';

type Attempt = Outputs['run']['attempts'][number];

/** Newest first. */
export function Attempts({ step }: { step: RunStep }): ReactNode {
  const query = useQuery(useTRPC().run.attempts.queryOptions({ stepId: step.id }));
  return (
    <Loaded query={query}>
      {(attempts) => (
        <ol aria-label="Attempts" className="divide-y rounded-lg border">
          {attempts
            .map((attempt, at) => <AttemptRow key={attempt.id} step={step} attempt={attempt} number={at + 1} />)
            .reverse()}
        </ol>
      )}
    </Loaded>
  );
}

function AttemptRow({ step, attempt, number }: { step: RunStep; attempt: Attempt; number: number }): ReactNode {
  const { status, createdAt, endedAt, sendBacks, command, output } = attempt;
  const summary = attempt.summary ?? attempt.claim?.summary;
  return (
    <li className="grid grid-cols-1 gap-2 p-3 text-sm">
      <div className="flex flex-wrap items-center gap-x-2.5">
        <span className="font-medium">Attempt {number}</span>
        <StatusMark appearance={status === step.status ? stepAppearance(step) : stepAppearances[status]} />
        <span className="ml-auto text-muted text-xs">
          <Time at={createdAt} />
          {endedAt && ` · ${describeDuration(Date.parse(endedAt) - Date.parse(createdAt))}`}
        </span>
      </div>
      {command && <code className="wrap-anywhere whitespace-pre-wrap text-xs">$ {command}</code>}
      {summary && <Markdown text={summary} />}
      {sendBacks > 0 && (
        <p className="flex gap-1.5 text-muted text-xs">
          <Undo2 aria-hidden className="mt-px size-3.5 shrink-0" />
          Sent back {count(sendBacks, 'time')}, for a conflict or a failed check
        </p>
      )}
      {output && (
        <Fold
          label={step.body === 'command' ? 'Output' : 'Output of the check'}
          startsOpen={status === 'failed' && step.attempts.length === number}
        >
          <Output text={output} />
        </Fold>
      )}
    </li>
  );
}
