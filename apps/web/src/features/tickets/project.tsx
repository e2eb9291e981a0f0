import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Outputs } from '~/shared/client/trpc.ts';
import { cn } from '~/shared/ui/cn.ts';
import { Meter } from '~/shared/ui/meter.tsx';
import { Paged } from '~/shared/ui/paged.tsx';
import { TicketTree, useTickets } from './tree.tsx';

interface ProjectProps {
  readonly project: Outputs['project']['list']['items'][number];
  /** Whether it shows its tickets, until someone folds or unfolds it. */
  readonly unfolds: boolean;
  readonly chosenId: string | null;
}

export function Project({ project: { id, name, done, tickets }, unfolds, chosenId }: ProjectProps): ReactNode {
  const [wanted, setWanted] = useState<boolean>();
  // Once open it stays so, or it would fold under someone who is reading it.
  if (unfolds && wanted === undefined) setWanted(true);
  const isOpen = wanted ?? false;
  return (
    <li className="overflow-hidden rounded-lg border">
      <h3>
        <button
          type="button"
          data-row
          aria-expanded={isOpen}
          onClick={() => setWanted(!isOpen)}
          className={cn(
            'flex h-10 w-full items-center gap-2 bg-sunken px-3.5 text-left focus-visible:rounded-lg focus-visible:-outline-offset-2',
            isOpen && 'border-b',
          )}
        >
          <ChevronRight
            aria-hidden
            className={cn('size-4 shrink-0 text-muted transition-transform', isOpen && 'rotate-90')}
          />
          <span className="flex-1 truncate font-medium text-sm">{name}</span>
          <span className="shrink-0 text-muted text-xs tabular-nums">
            {done} of {tickets} done
          </span>
          <span aria-hidden className="w-16 shrink-0">
            <Meter label="Progress" tone="good" value={done} max={tickets} />
          </span>
        </button>
      </h3>
      {isOpen && <Tickets projectId={id} chosenId={chosenId} />}
    </li>
  );
}

function Tickets({ projectId, chosenId }: { projectId: string; chosenId: string | null }): ReactNode {
  return <Paged query={useTickets(projectId)}>{(all) => <TicketTree tickets={all} chosenId={chosenId} />}</Paged>;
}
