import { defaultMode, type SelectableMode } from '@detent/modes';
import { ticketStatuses } from '@detent/plans';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { paths } from '~/client/paths.ts';
import { useTRPCClient } from '~/client/trpc.ts';
import { useWorkspace } from '~/client/workspace.ts';
import { goInPlace } from '~/shell/in-place.tsx';
import { modeChoices } from '~/shell/spaces/new-space.tsx';
import { RepoFields, SubmitWithRepo, typedRepo } from '~/shell/spaces/repo-fields.tsx';
import { Choices } from '~/ui/choices.tsx';
import { Dialog } from '~/ui/dialog.tsx';
import { Input, Select, Textarea } from '~/ui/field.tsx';
import { Form, FormField, Submit, type Typed } from '~/ui/form.tsx';
import { type Ticket, ticketLooks } from './ticket.ts';

interface TicketDialogProps {
  readonly ticket: Ticket;
  readonly onClose: () => void;
}

export function NewTicketDialog({ parent, onClose }: { parent?: Ticket; onClose: () => void }): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();
  async function file(typed: Typed): Promise<void> {
    const text = { title: typed('title'), description: typed('description') };
    const { id } = await client.ticket.create.mutate({ workspaceId, parentId: parent?.id, ...text });
    goInPlace(paths.tickets(workspaceId, id));
    onClose();
  }
  return (
    <Dialog
      title={parent ? 'New sub-ticket' : 'New ticket'}
      description={
        parent
          ? `A part of “${parent.title}”.`
          : 'A piece of work to remember. Nothing starts until someone starts a space from it.'
      }
      onClose={onClose}
    >
      <Form onSubmit={file} actions={<Submit>File the ticket</Submit>}>
        <TextFields />
      </Form>
    </Dialog>
  );
}

export function EditTicketDialog({ ticket, onClose }: TicketDialogProps): ReactNode {
  const client = useTRPCClient();
  const [opened] = useState(ticket);
  async function save(typed: Typed): Promise<void> {
    // Only what was changed here is sent, so that what an agent has changed meanwhile stands.
    const changed = (field: 'title' | 'description' | 'status'): string | undefined =>
      typed(field) === opened[field] ? undefined : typed(field);
    await client.ticket.update.mutate({
      ticketId: ticket.id,
      title: changed('title'),
      description: changed('description'),
      status: ticketStatuses.find((status) => status === changed('status')),
    });
    onClose();
  }
  return (
    <Dialog
      title="Edit the ticket"
      description="An agent that works on it reads the new text in its next turn."
      onClose={onClose}
    >
      <Form onSubmit={save} actions={<Submit>Save</Submit>}>
        <TextFields ticket={opened} />
        <FormField name="status" label="Status">
          <Select defaultValue={opened.status}>
            {ticketStatuses.map((status) => (
              <option key={status} value={status}>
                {ticketLooks[status].label}
              </option>
            ))}
          </Select>
        </FormField>
      </Form>
    </Dialog>
  );
}

export function StartSpaceDialog({ ticket, onClose }: TicketDialogProps): ReactNode {
  const client = useTRPCClient();
  const router = useRouter();
  const [mode, setMode] = useState<SelectableMode>(defaultMode);
  async function start(typed: Typed): Promise<void> {
    const { spaceId } = await client.ticket.startSpace.mutate({ ticketId: ticket.id, mode, ...typedRepo(typed) });
    router.push(paths.space(ticket.workspaceId, spaceId));
    onClose();
  }
  return (
    <Dialog
      title="Start a space"
      description={`Its agents are given “${ticket.title}”, and can complete it.`}
      onClose={onClose}
    >
      <Form onSubmit={start} actions={<SubmitWithRepo>Create space</SubmitWithRepo>}>
        <RepoFields />
        <Choices name="mode" label="Mode" choices={modeChoices} value={mode} onChange={setMode} />
      </Form>
    </Dialog>
  );
}

function TextFields({ ticket }: { ticket?: Ticket }): ReactNode {
  return (
    <>
      <FormField name="title" label="Title">
        <Input autoComplete="off" defaultValue={ticket?.title} />
      </FormField>
      <FormField name="description" label="Description" hint="In Markdown.">
        <Textarea className="min-h-32" defaultValue={ticket?.description} />
      </FormField>
    </>
  );
}
