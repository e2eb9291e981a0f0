import { useInfiniteQuery, useMutation } from '@tanstack/react-query';
import { ArrowRight, Bot, Undo2, UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Outputs, useTRPC } from '~/shared/client/trpc.ts';
import { useWhyNot } from '~/shared/client/workspace.ts';
import { TabSection } from '~/shared/space/side-tab.tsx';
import { Button } from '~/shared/ui/button.tsx';
import { cn } from '~/shared/ui/cn.ts';
import { Select } from '~/shared/ui/field.tsx';
import { byCursor, useEveryItem } from '~/shared/ui/paged.tsx';
import { Loaded } from '~/shared/ui/states.tsx';
import { Badge } from '~/shared/ui/status.tsx';
import { Time } from '~/shared/ui/time.tsx';
import type { StoredProposal } from '../../proposal.ts';
import { Comparison, type Pair } from './comparison.tsx';

type Revision = Outputs['proposal']['revisions']['items'][number];

interface HistoryProps {
  readonly proposal: StoredProposal;
  readonly unsaved: boolean;
}

/** What one revision changed. The first is compared with nothing earlier, and so with the newest. */
const madeBy = (revision: number, newest: number): Pair =>
  revision > 1 ? { from: revision - 1, to: revision } : { from: 1, to: newest };

/** Every revision, and what differs between any two. It follows the newest until a pair is picked. */
export function History({ proposal, unsaved }: HistoryProps): ReactNode {
  const { id: proposalId, revision: newest, kind } = proposal;
  const trpc = useTRPC();
  const pages = useInfiniteQuery(trpc.proposal.revisions.infiniteQueryOptions({ proposalId }, byCursor));
  const query = { data: useEveryItem(pages), error: pages.error, refetch: pages.refetch };
  const [picked, setPicked] = useState<Pair>();
  const pair = picked ?? madeBy(newest, newest);
  const rewind = useMutation(trpc.proposal.rewind.mutationOptions({ onSuccess: () => setPicked(undefined) }));
  const whyNot =
    useWhyNot('editPlan') ??
    (!proposal.undecided ? `This ${kind} has been decided.` : unsaved && 'Save or discard your edits first.');

  const picker = (side: keyof Pair, label: string): ReactNode => (
    <Select
      aria-label={label}
      className="h-7"
      value={pair[side]}
      onChange={(event) => setPicked({ ...pair, [side]: Number(event.target.value) })}
    >
      {query.data?.map(({ revision }) => (
        <option key={revision} value={revision}>
          Revision {revision}
        </option>
      ))}
    </Select>
  );
  const pickers = newest > 1 && (
    <div className="flex items-center gap-1.5">
      {picker('from', 'Compare from')}
      <ArrowRight aria-hidden className="size-3.5 shrink-0 text-muted" />
      {picker('to', 'Compare to')}
    </div>
  );

  return (
    <Loaded query={query}>
      {(revisions) => (
        <div className="mx-auto grid w-full max-w-3xl grid-cols-1 content-start gap-5 p-4">
          <TabSection title="Revisions">
            <ol className="relative max-h-56 divide-y overflow-y-auto rounded-lg border">
              {revisions.map((each) => (
                <li
                  key={each.id}
                  className={cn('flex items-center gap-1 pr-2', each.revision === pair.to && 'bg-hover')}
                >
                  <Summary revision={each} onPick={() => setPicked(madeBy(each.revision, newest))} />
                  <span className="flex w-20 shrink-0 justify-end">
                    {each.revision === newest ? (
                      <Badge tone="mode">Current</Badge>
                    ) : (
                      <Button
                        size="sm"
                        variant="ghost"
                        icon={Undo2}
                        className="px-1.5"
                        aria-label={`Rewind to revision ${each.revision}`}
                        hint="Adds a copy of it as the newest revision. Nothing is lost."
                        busy={rewind.isPending && rewind.variables.to === each.revision}
                        whyNot={whyNot}
                        onClick={() => rewind.mutate({ proposalId, revision: newest, to: each.revision })}
                      >
                        Rewind
                      </Button>
                    )}
                  </span>
                </li>
              ))}
            </ol>
          </TabSection>
          <TabSection title="What changed" action={pickers}>
            {newest > 1 ? (
              <Comparison proposal={proposal} {...pair} />
            ) : (
              <p className="text-muted text-sm">Nothing yet. Each save, by a person or the agent, adds a revision.</p>
            )}
          </TabSection>
        </div>
      )}
    </Loaded>
  );
}

function Summary({ revision: summary, onPick }: { revision: Revision; onPick: () => void }): ReactNode {
  const { revision, personName, agentName, rewindOf, createdAt } = summary;
  const Icon = personName ? UserRound : Bot;
  const byPerson = rewindOf ? `rewound to revision ${rewindOf}` : 'edited it';
  const byAgent = revision === 1 ? 'proposed it' : 'revised it';
  return (
    <button
      type="button"
      onClick={onPick}
      className="flex h-9 min-w-0 flex-1 items-center gap-2 rounded-md px-3 text-left text-sm focus-visible:-outline-offset-2"
    >
      <span className="shrink-0 font-medium tabular-nums">Revision {revision}</span>{' '}
      <Icon aria-hidden className="ml-1 size-3.5 shrink-0 text-muted" />
      <span className="min-w-0 flex-1 truncate text-muted">
        {personName ? `${personName} ${byPerson}` : `${agentName ?? 'An agent'} ${byAgent}`}
      </span>{' '}
      <Time at={createdAt} />
    </button>
  );
}
