import { Bot, MessageSquare, Pencil, Play, Plus, Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { useWhyNot } from '~/shared/client/workspace.ts';
import { Markdown } from '~/shared/markdown/markdown.tsx';
import { TypedText } from '~/shared/markdown/typed-text.tsx';
import { TabSection } from '~/shared/space/side-tab.tsx';
import { StatusBadge } from '~/shared/ui/appearance.tsx';
import { ButtonLink } from '~/shared/ui/button-link.tsx';
import { DialogButton } from '~/shared/ui/dialog-button.tsx';
import { Link } from '~/shared/ui/link.tsx';
import { Time } from '~/shared/ui/time.tsx';
import { EditTicketDialog, NewTicketDialog, StartSpaceDialog } from './dialogs.tsx';
import { type Ticket, ticketAppearances } from './ticket.ts';
import { TicketRow } from './tree.tsx';

export function TicketDetails({ ticket }: { ticket: Ticket }): ReactNode {
  const { workspaceId, status, agentName, createdAt, filedIn, description, result, children } = ticket;
  const Description = filedIn || ticket.runId ? Markdown : TypedText;
  return (
    <div className="grid grid-cols-1 gap-4 text-sm">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5 text-muted text-xs">
        <StatusBadge appearance={ticketAppearances[status]} />
        {agentName && (
          <span className="flex items-center gap-1">
            <Bot role="img" aria-label="Agent" className="size-3.5" />
            {agentName}
          </span>
        )}
        <span>
          Filed{' '}
          {filedIn && (
            <Link href={paths.space(workspaceId, filedIn)} className="underline underline-offset-2 hover:text-ink">
              by an agent
            </Link>
          )}{' '}
          · <Time at={createdAt} />
        </span>
      </div>
      <Actions ticket={ticket} />
      <TabSection title="Description">
        {description ? <Description text={description} /> : <p className="text-muted">None was given.</p>}
      </TabSection>
      {result && (
        <TabSection title="Result">
          <Markdown text={result} />
        </TabSection>
      )}
      {children.length > 0 && (
        <TabSection title="Sub-tickets">
          <ul className="rounded-lg border p-1.5">
            {children.map((child) => (
              <li key={child.id}>
                <TicketRow ticket={child} />
              </li>
            ))}
          </ul>
        </TabSection>
      )}
    </div>
  );
}

function Actions({ ticket }: { ticket: Ticket }): ReactNode {
  const { workspaceId, runId, key, spaceId } = ticket;
  const whyNotEdit = useWhyNot('editTickets');
  const whyNotStart = useWhyNot('editSpace');
  return (
    <div className="flex flex-wrap gap-1.5">
      {runId ? (
        <ButtonLink href={paths.run(workspaceId, runId, key ?? undefined)} size="sm" icon={Workflow}>
          Open its run
        </ButtonLink>
      ) : (
        <DialogButton
          size="sm"
          icon={Play}
          variant={spaceId ? 'secondary' : 'primary'}
          whyNot={whyNotStart}
          dialog={(close) => <StartSpaceDialog ticket={ticket} onClose={close} />}
        >
          {spaceId ? 'Start another space' : 'Start a space'}
        </DialogButton>
      )}
      {spaceId && (
        <ButtonLink href={paths.space(workspaceId, spaceId)} size="sm" icon={MessageSquare}>
          Open its space
        </ButtonLink>
      )}
      <DialogButton
        size="sm"
        icon={Pencil}
        whyNot={whyNotEdit ?? (runId && 'It was approved as it is, and follows its run. Retry or skip it there.')}
        dialog={(close) => <EditTicketDialog ticket={ticket} onClose={close} />}
      >
        Edit
      </DialogButton>
      <DialogButton
        size="sm"
        icon={Plus}
        whyNot={whyNotEdit}
        dialog={(close) => <NewTicketDialog parent={ticket} onClose={close} />}
      >
        Add a sub-ticket
      </DialogButton>
    </div>
  );
}
