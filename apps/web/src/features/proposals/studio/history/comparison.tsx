import { type Change, diffProposals, type Proposal } from '@detent/plans';
import { useQuery } from '@tanstack/react-query';
import { Minus, Pencil, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPC } from '~/shared/client/trpc.ts';
import { type Appearance, StatusBadge } from '~/shared/ui/appearance.tsx';
import { Loaded } from '~/shared/ui/states.tsx';
import { kinds, type StoredProposal } from '../../proposal.ts';
import { readableChange } from './readable-change.ts';
import { TextChange } from './text-change.tsx';

export interface Pair {
  readonly from: number;
  readonly to: number;
}

const appearances: Record<Change['kind'], Appearance> = {
  added: { label: 'Added', tone: 'good', icon: Plus },
  removed: { label: 'Removed', tone: 'bad', icon: Minus },
  changed: { label: 'Changed', tone: 'warn', icon: Pencil },
};

export function Comparison({ proposal, from, to }: Pair & { proposal: StoredProposal }): ReactNode {
  const { revision } = useTRPC().proposal;
  const before = useQuery(revision.queryOptions({ proposalId: proposal.id, revision: from }));
  const after = useQuery(revision.queryOptions({ proposalId: proposal.id, revision: to }));
  const nouns = { overview: '', role: 'role', ticket: kinds[proposal.kind].item };

  function list(old: Proposal, fresh: Proposal): ReactNode {
    const changes = diffProposals(old, fresh).map((change) => readableChange(change, old, fresh));
    if (changes.length === 0) return <p className="text-muted text-sm">These two say the same.</p>;
    return (
      <ul className="grid grid-cols-1 gap-3">
        {changes.map((change) => (
          <ChangeCard key={`${change.part} ${change.key}`} change={change} noun={nouns[change.part]} />
        ))}
      </ul>
    );
  }
  return <Loaded query={before}>{(old) => <Loaded query={after}>{(fresh) => list(old, fresh)}</Loaded>}</Loaded>;
}

function ChangeCard({ change: { title, kind, fields }, noun }: { change: Change; noun: string }): ReactNode {
  return (
    <li className="divide-y overflow-hidden rounded-lg border text-sm">
      <div className="flex items-center gap-2 bg-sunken px-3 py-2">
        <p className="wrap-anywhere min-w-0 flex-1 font-medium">
          {title} <span className="ml-1 font-normal text-muted text-xs">{noun}</span>
        </p>
        <StatusBadge appearance={appearances[kind]} />
      </div>
      <dl className="grid grid-cols-[6rem_minmax(0,1fr)] gap-x-3 gap-y-1.5 px-3 py-2.5 empty:hidden">
        {fields.map(({ name, before, after }) => (
          <div key={name} className="contents">
            <dt className="text-muted">{name}</dt>
            <dd className="wrap-anywhere whitespace-pre-wrap">
              {kind === 'changed' ? <TextChange before={before} after={after} /> : before || after}
            </dd>
          </div>
        ))}
      </dl>
    </li>
  );
}
