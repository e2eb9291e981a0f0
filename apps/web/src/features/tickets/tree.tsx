import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { StatusIcon, toneColours } from '~/shared/ui/appearance.tsx';
import { cn } from '~/shared/ui/cn.ts';
import { InPlaceLink } from '~/shared/ui/in-place-link.tsx';
import { byCursor, type PagedQuery } from '~/shared/ui/paged.tsx';
import { type TicketSummary, ticketAppearances } from './ticket.ts';

/** Null gives the tickets that are in no project. */
export function useTickets(projectId: string | null): PagedQuery<TicketSummary> {
  const { workspaceId } = useWorkspace();
  return useInfiniteQuery(useTRPC().ticket.list.infiniteQueryOptions({ workspaceId, projectId, limit: 500 }, byCursor));
}

interface TreeProps {
  /** Newest first. */
  readonly tickets: readonly TicketSummary[];
  readonly chosenId: string | null;
}

/** Under each ticket are its parts, in the order in which they were filed. */
export function TicketTree({ tickets, chosenId }: TreeProps): ReactNode {
  const ids = new Set<string | null>(tickets.map(({ id }) => id));
  const parts = Map.groupBy(tickets.toReversed(), ({ parentId }) => parentId);
  const branch = (ticket: TicketSummary): ReactNode => (
    <li key={ticket.id}>
      <TicketRow ticket={ticket} isChosen={ticket.id === chosenId} />
      {parts.has(ticket.id) && <ul className="ml-4 border-l pl-1.5">{parts.get(ticket.id)?.map(branch)}</ul>}
    </li>
  );
  // A ticket whose parent is on a page that has not loaded stands at the top until then.
  return <ul className="p-1.5">{tickets.filter(({ parentId }) => !ids.has(parentId)).map(branch)}</ul>;
}

interface RowProps {
  readonly ticket: Pick<TicketSummary, 'id' | 'title' | 'status'> & { readonly agentName?: string | null };
  readonly isChosen?: boolean;
}

export function TicketRow({ ticket: { id, title, status, agentName }, isChosen }: RowProps): ReactNode {
  const appearance = ticketAppearances[status];
  return (
    <InPlaceLink
      data-row
      href={paths.tickets(useWorkspace().workspaceId, id)}
      aria-current={isChosen}
      className="flex h-8 items-center gap-2 rounded-md px-2 text-sm -outline-offset-2 hover:bg-hover aria-[current=true]:bg-hover"
    >
      <StatusIcon appearance={appearance} />
      <span title={title} className="flex-1 truncate">
        {title}
      </span>
      {agentName && <span className="@max-md:hidden max-w-36 truncate text-muted text-xs">{agentName}</span>}
      <span aria-hidden className={cn('w-18 shrink-0 text-right text-xs', toneColours[appearance.tone])}>
        {appearance.label}
      </span>
    </InPlaceLink>
  );
}
