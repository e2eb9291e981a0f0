'use client';

import { skipToken, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { Plus, Ticket } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { paths } from '~/client/paths.ts';
import { useTRPC } from '~/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/client/workspace.ts';
import { goInPlace } from '~/shell/in-place.tsx';
import { useListKeys } from '~/shell/list-keys.ts';
import { PageBody, PageHeader } from '~/shell/page.tsx';
import { SidePanel } from '~/shell/side-panel.tsx';
import { useTitle } from '~/shell/title.ts';
import { Split } from '~/space/split.tsx';
import { DialogButton } from '~/ui/dialog-button.tsx';
import { byCursor, itemsOf, Paged } from '~/ui/paged.tsx';
import { Empty, Loaded } from '~/ui/states.tsx';
import { TicketDetails } from './details.tsx';
import { NewTicketDialog } from './dialogs.tsx';
import { Project } from './project.tsx';
import { TicketTree, useTickets } from './tree.tsx';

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
