import { Ticket, Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import type { Space } from '~/shared/space/space.ts';
import { HeaderLink } from './header-link.tsx';

/** From a space to the run that opened it and the ticket that it works on. */
export function SpaceLinks({ space: { runId, ticketId } }: { space: Space }): ReactNode {
  const { workspaceId } = useWorkspace();
  return (
    <>
      {runId && <HeaderLink href={paths.run(workspaceId, runId)} icon={Workflow} label="Run" />}
      {ticketId && <HeaderLink href={paths.tickets(workspaceId, ticketId)} icon={Ticket} label="Ticket" />}
    </>
  );
}
