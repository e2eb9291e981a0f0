import { priorities, severityOf } from '@detent/verdicts';
import { SearchCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { NoRows, Rows, Section } from '~/shared/layout/section.tsx';
import { Badge } from '~/shared/ui/status.tsx';
import { OutcomeBadge, PriorityBadge } from '../badges.tsx';
import { WithCode } from '../with-code.tsx';
import type { Verdict } from './verdict.ts';

type JudgedFinding = Verdict['judgement']['findings'][number];

const treatments: Record<JudgedFinding['treatment'], string> = {
  counted: 'Counted',
  closed: 'Not counted',
  dropped: 'Dropped',
};

const rank = ({ treatment }: JudgedFinding): number => Object.keys(treatments).indexOf(treatment);

export function Findings({ verdict: { judgement, inputs } }: { verdict: Verdict }): ReactNode {
  const stored = new Map(inputs.findings.map((finding) => [finding.id, finding]));
  const readings = judgement.findings.toSorted(
    (one, other) => rank(one) - rank(other) || severityOf(other.forces) - severityOf(one.forces),
  );
  return (
    <Section title="Findings" description="As they stood when the verdict was given, and how each was read.">
      {readings.length === 0 ? (
        <NoRows icon={SearchCheck}>There were no findings.</NoRows>
      ) : (
        <Rows>
          {readings.map((judged) => (
            <FindingRow key={judged.id} judged={judged} stored={stored.get(judged.id)} />
          ))}
        </Rows>
      )}
    </Section>
  );
}

function FindingRow({
  judged,
  stored,
}: {
  judged: JudgedFinding;
  stored?: Verdict['inputs']['findings'][number];
}): ReactNode {
  const { title, confidence, treatment, forces, rule } = judged;
  const priority = priorities.find((known) => known === judged.priority);
  const facts = [
    !priority && `priority ${judged.priority ?? 'missing'}`,
    `confidence ${confidence ?? 'missing'}`,
    stored?.status === 'consensusReady' && 'confirmed',
    stored?.disputed && (stored.disputeCounts ? 'disputed' : 'disputed, but not by a reviewer or an operator'),
    stored?.axes.join(', '),
  ];
  return (
    <li className="flex flex-wrap items-start gap-x-3 gap-y-1.5 px-4 py-2.5">
      <span className="flex w-7 shrink-0">{priority && <PriorityBadge priority={priority} />}</span>
      <div className="wrap-anywhere min-w-0 flex-1 basis-52">
        <p className="font-medium text-sm">
          <WithCode text={title} />
        </p>
        <p className="text-xs">{rule}</p>
        <p className="text-muted text-xs first-letter:uppercase">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <span className="flex gap-1.5 max-sm:ml-10">
        {forces !== 'ship' && <OutcomeBadge outcome={forces} />}
        <Badge tone={treatment === 'dropped' ? 'warn' : 'neutral'}>{treatments[treatment]}</Badge>
      </span>
    </li>
  );
}
