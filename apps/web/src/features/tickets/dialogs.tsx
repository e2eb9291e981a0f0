import { defaultMode, type SelectableMode } from '@detent/modes';
import { ticketStatuses } from '@detent/plans';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { useTRPCClient } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { ChoicesField, FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { Dialog } from '~/shared/ui/dialog.tsx';
import { Input, Select, Textarea } from '~/shared/ui/field.tsx';
import { goInPlace } from '~/shared/ui/in-place-link.tsx';
import { modeChoices } from '~/shared/ui/mode.tsx';
import { chosenRepo, RepoFields, SubmitWithRepo, useInitialRepo } from '~/shared/workspace/repo-fields.tsx';
import { type Ticket, ticketAppearances } from './ticket.ts';

interface TicketDialogProps {
  readonly ticket: Ticket;
  readonly onClose: () => void;
}

export function NewTicketDialog({ parent, onClose }: { parent?: Ticket; onClose: () => void }): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();
  const form = useForm({
    initial: { title: '', description: '' },
    draft: `new-ticket:${parent?.id ?? ''}`,
    async onSubmit({ values }) {
      const { id } = await client.ticket.create.mutate({ workspaceId, parentId: parent?.id, ...values });
      goInPlace(paths.tickets(workspaceId, id));
      onClose();
    },
  });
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
      <Form form={form} actions={<Submit>File the ticket</Submit>}>
        <TextFields />
      </Form>
    </Dialog>
  );
}

export function EditTicketDialog({ ticket, onClose }: TicketDialogProps): ReactNode {
  const client = useTRPCClient();
  const { id: ticketId, title, description, status } = ticket;
  const form = useForm({
    initial: { title, description, status },
    version: ticket.version,
    draft: `ticket:${ticketId}`,
    onSubmit: ({ changes, version }) => client.ticket.update.mutate({ ticketId, version, ...changes }).then(onClose),
  });
  return (
    <Dialog
      title="Edit the ticket"
      description="An agent that works on it reads the new text in its next turn."
      onClose={onClose}
    >
      <Form form={form} actions={<Submit>Save</Submit>}>
        <TextFields />
        <FormField name="status" label="Status">
          <Select>
            {ticketStatuses.map((each) => (
              <option key={each} value={each}>
                {ticketAppearances[each].label}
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
  const form = useForm({
    initial: { ...useInitialRepo(), mode: defaultMode as SelectableMode },
    async onSubmit({ values }) {
      const place = { ticketId: ticket.id, mode: values.mode, ...chosenRepo(values) };
      const { spaceId } = await client.ticket.startSpace.mutate(place);
      router.push(paths.space(ticket.workspaceId, spaceId));
      onClose();
    },
  });
  return (
    <Dialog
      title="Start a space"
      description={`Its agents are given “${ticket.title}”, and can complete it.`}
      onClose={onClose}
    >
      <Form form={form} actions={<SubmitWithRepo>Create space</SubmitWithRepo>}>
        <RepoFields />
        <ChoicesField name="mode" label="Mode" choices={modeChoices} />
      </Form>
    </Dialog>
  );
}

function TextFields(): ReactNode {
  return (
    <>
      <FormField name="title" label="Title">
        <Input autoComplete="off" />
      </FormField>
      <FormField name="description" label="Description">
        <Textarea className="min-h-32" />
      </FormField>
    </>
  );
}
