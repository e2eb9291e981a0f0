'use client';

import { skipToken, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { Plus, Ticket } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { TicketDetails } from '~/features/tickets/details.tsx';
import { NewTicketDialog } from '~/features/tickets/dialogs.tsx';
import { Project } from '~/features/tickets/project.tsx';
import { TicketTree, useTickets } from '~/features/tickets/tree.tsx';
import { paths } from '~/shared/client/paths.ts';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { PageBody, PageHeader } from '~/shared/layout/page.tsx';
import { SidePanel } from '~/shared/layout/side-panel.tsx';
import { Split } from '~/shared/layout/split.tsx';
import { useTitle } from '~/shared/layout/title.ts';
import { DialogButton } from '~/shared/ui/dialog-button.tsx';
import { goInPlace } from '~/shared/ui/in-place-link.tsx';
import { useListKeys } from '~/shared/ui/list-keys.ts';
import { byCursor, itemsOf, Paged } from '~/shared/ui/paged.tsx';
import { Empty, Loaded } from '~/shared/ui/states.tsx';

/** So many of the newest projects show their tickets unasked. */
const unfolded = 3;

export function TicketsPage(): ReactNode {
  const { workspaceId } = useWorkspace();
  const ticketId = useSearchParams().get('ticket');
  const chosen = useQuery(useTRPC().ticket.get.queryOptions(ticketId ? { ticketId } : skipToken));
  useTitle(chosen.data?.title ?? 'Tickets');
  const side = ticketId && (
    <SidePanel
      key={ticketId}
      title={chosen.data?.title ?? 'Ticket'}
      onClose={() => goInPlace(paths.tickets(workspaceId))}
    >
      <Loaded query={chosen}>{(ticket) => <TicketDetails ticket={ticket} />}</Loaded>
    </SidePanel>
  );
  return (
    <>
      <PageHeader title="Tickets" action={<NewTicketButton />} />
      <Split side={side}>
        <PageBody>
          <Trees chosenId={ticketId} chosenProjectId={chosen.data?.projectId} />
        </PageBody>
      </Split>
    </>
  );
}

function Trees({ chosenId, chosenProjectId }: { chosenId: string | null; chosenProjectId?: string | null }): ReactNode {
  const { workspaceId } = useWorkspace();
  const loose = useTickets(null);
  const projects = useInfiniteQuery(useTRPC().project.list.infiniteQueryOptions({ workspaceId, limit: 20 }, byCursor));
  const listKeys = useListKeys();
  if (itemsOf(loose)?.length === 0 && itemsOf(projects)?.length === 0) {
    return (
      <Empty icon={Ticket} title="No tickets" action={<NewTicketButton />}>
        File one for work that should not be forgotten. An approved plan becomes a project of tickets here.
      </Empty>
    );
  }
  return (
    <div ref={listKeys} className="@container grid grid-cols-1 gap-8">
      <div className="empty:hidden">
        <Paged query={projects}>
          {(all) => (
            <section aria-label="Projects">
              <h2 className="mb-2 font-medium text-sm">Projects</h2>
              <ul className="grid grid-cols-1 gap-3">
                {all.map((project, at) => (
                  <Project
                    key={project.id}
                    project={project}
                    unfolds={at < unfolded || project.id === chosenProjectId}
                    chosenId={chosenId}
                  />
                ))}
              </ul>
            </section>
          )}
        </Paged>
      </div>
      <div className="empty:hidden">
        <Paged query={loose}>
          {(tickets) => (
            <section aria-label="In no project">
              <h2 className="mb-2 font-medium text-sm">In no project</h2>
              <div className="rounded-lg border">
                <TicketTree tickets={tickets} chosenId={chosenId} />
              </div>
            </section>
          )}
        </Paged>
      </div>
    </div>
  );
}

function NewTicketButton(): ReactNode {
  return (
    <DialogButton
      size="sm"
      icon={Plus}
      whyNot={useWhyNot('editTickets')}
      dialog={(close) => <NewTicketDialog onClose={close} />}
    >
      New ticket
    </DialogButton>
  );
}
