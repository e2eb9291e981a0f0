import { axisLabels } from '@detent/verdicts';
import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { Rows, Section } from '~/shared/layout/section.tsx';
import { Link } from '~/shared/ui/link.tsx';
import { Badge } from '~/shared/ui/status.tsx';
import { AxisBadge, OutcomeBadge } from '../badges.tsx';
import { CheckResults, Exempt } from '../evidence.tsx';
import { WithCode } from '../with-code.tsx';
import type { Verdict } from './verdict.ts';

export function Axes({ verdict }: { verdict: Verdict }): ReactNode {
  const { judgement, inputs, exempt, transcripts, ci, checkRun, isLatest } = verdict;
  // The round keeps only how its checks stand now, which an earlier verdict may not have seen.
  const note = isLatest ? '' : ', as last seen in this round';
  return (
    <Section title="Axes" description="They can only make a verdict more severe.">
      <Rows>
        {judgement.axes.map(({ name, state, gated, detail, rule, forces }) => {
          // Where a finding set the state, what the reviewer covered is evidence too.
          const reported = inputs.evidence.find((evidence) => evidence.name === name)?.report?.detail;
          return (
            <li key={name} className="wrap-anywhere grid grid-cols-1 gap-1 px-4 py-3 text-sm">
              <div className="flex flex-wrap items-center gap-1.5">
                <h3 className="mr-1 font-medium">{axisLabels[name]}</h3>
                <AxisBadge state={state} />
                <span className="flex-1" />
                {forces !== 'ship' && <OutcomeBadge outcome={forces} />}
                <Badge>{gated ? 'Gated' : 'Not gated'}</Badge>
              </div>
              <p>
                <WithCode text={detail} /> {reported !== detail && reported}
              </p>
              <p className="text-muted text-xs">{rule}</p>
              <Transcripts verdict={verdict} axis={name} />
              {name === 'checks' && <CheckResults ci={ci} checkRun={checkRun} note={note} />}
            </li>
          );
        })}
      </Rows>
      {transcripts.some(({ axis }) => axis === null) && (
        <div className="flex flex-wrap items-center gap-x-3 text-muted text-xs">
          A further reviewer checks the findings against the code.
          <Transcripts verdict={verdict} axis={null} />
        </div>
      )}
      <Exempt files={exempt} />
    </Section>
  );
}

function Transcripts({
  verdict: { transcripts, spaceId },
  axis,
}: {
  verdict: Verdict;
  axis: string | null;
}): ReactNode {
  const { workspaceId } = useWorkspace();
  return (
    <p className="flex flex-wrap gap-x-4 empty:hidden">
      {transcripts
        .filter((transcript) => transcript.axis === axis)
        .map(({ title, conversationId }) => (
          <Link
            key={conversationId}
            href={paths.space(workspaceId, spaceId, { conversation: conversationId ?? undefined })}
            className="flex items-center gap-1.5 rounded py-1 font-medium text-ink text-xs hover:underline"
          >
            <MessagesSquare aria-hidden className="size-3.5 shrink-0 text-muted" />
            Transcript: {title}
          </Link>
        ))}
    </p>
  );
}
