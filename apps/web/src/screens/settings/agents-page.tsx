'use client';

import { useMutation } from '@tanstack/react-query';
import { Pencil, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { providerKinds } from '~/features/settings/providers/kinds.ts';
import { useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { ifChanged } from '~/shared/form/edits.ts';
import { FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { OrphanedDrafts } from '~/shared/form/orphaned-drafts.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { RemoveButton, Row, Rows, Section } from '~/shared/layout/section.tsx';
import { Button } from '~/shared/ui/button.tsx';
import { Dialog } from '~/shared/ui/dialog.tsx';
import { DialogButton } from '~/shared/ui/dialog-button.tsx';
import { Input, Select, Textarea } from '~/shared/ui/field.tsx';
import { Paged, useEveryItem } from '~/shared/ui/paged.tsx';
import { Badge } from '~/shared/ui/status.tsx';
import { type Agent, useAgents, useProviders } from '~/shared/workspace/lists.ts';

export function AgentsPage(): ReactNode {
  const query = useAgents();
  return (
    <Section
      title="Agents"
      description="An agent is a name, instructions and a model. The mode of a space decides what it can do there."
      action={
        <DialogButton
          icon={Plus}
          whyNot={useWhyNot('manageSettings')}
          dialog={(close) => <AgentDialog onClose={close} />}
        >
          New agent
        </DialogButton>
      }
    >
      <OrphanedDrafts kind="agent" present={useEveryItem(query)} field="instructions" />
      <Paged query={query}>
        {(agents) => (
          <Rows>
            {agents.map((agent) => (
              <AgentRow key={agent.id} agent={agent} />
            ))}
          </Rows>
        )}
      </Paged>
    </Section>
  );
}

function AgentRow({ agent }: { agent: Agent }): ReactNode {
  const client = useTRPCClient();
  const whyNot = useWhyNot('manageSettings');
  const setDefault = useMutation(useTRPC().agent.setDefault.mutationOptions());
  const provider = useEveryItem(useProviders())?.find(({ id }) => id === agent.providerId);
  const { id: agentId, name, isDefault } = agent;
  const isReviewer = agent.role !== null && agent.runId === null;
  return (
    <Row
      title={name}
      badges={
        <>
          {isDefault && <Badge>Default</Badge>}
          {isReviewer && <Badge>Built-in reviewer</Badge>}
          {agent.runId && <Badge>Hired for a run</Badge>}
        </>
      }
      detail={[agent.providerId ? provider?.model : 'The default model', agent.instructions]
        .filter(Boolean)
        .join(' · ')}
    >
      {!isDefault && (
        <Button
          variant="ghost"
          size="sm"
          whyNot={whyNot}
          busy={setDefault.isPending}
          onClick={() => setDefault.mutate({ agentId })}
        >
          Make default
        </Button>
      )}
      <DialogButton
        icon={Pencil}
        label={`Edit ${name}`}
        whyNot={whyNot}
        dialog={(close) => <AgentDialog agent={agent} onClose={close} />}
      />
      <RemoveButton
        name={name}
        whyNot={whyNot ?? (isDefault && 'Make another agent the default first.')}
        onConfirm={() => client.agent.remove.mutate({ agentId })}
      >
        {isReviewer
          ? 'The next review makes a new one, with the default model and instructions.'
          : 'It will answer no more messages. What it wrote stays in the conversations.'}
      </RemoveButton>
    </Row>
  );
}

function AgentDialog({ agent, onClose }: { agent?: Agent; onClose: () => void }): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();
  const providers = useEveryItem(useProviders());
  const form = useForm({
    initial: { name: agent?.name ?? '', providerId: agent?.providerId ?? '', instructions: agent?.instructions ?? '' },
    version: agent?.version,
    draft: `agent:${agent?.id ?? 'new'}`,
    async onSubmit({ values, changes, version }) {
      const providerId = ifChanged(changes.providerId, (chosen) => chosen || null);
      await (agent
        ? client.agent.update.mutate({ agentId: agent.id, version, ...changes, providerId })
        : client.agent.create.mutate({ workspaceId, ...values, providerId }));
      onClose();
    },
  });

  return (
    <Dialog
      title={agent ? `Edit ${agent.name}` : 'New agent'}
      description="People pick it by writing @ and its name."
      onClose={onClose}
    >
      <Form form={form} actions={<Submit>{agent ? 'Save' : 'Create agent'}</Submit>}>
        <FormField name="name" label="Name">
          <Input autoComplete="off" placeholder="Tester" />
        </FormField>
        <FormField name="providerId" label="Model">
          <Select>
            <option value="">The default model</option>
            {providers?.map(({ id, model, kind }) => (
              <option key={id} value={id}>
                {model} ({providerKinds[kind].label})
              </option>
            ))}
          </Select>
        </FormField>
        <FormField
          name="instructions"
          label="Instructions"
          hint="Optional. They go into every prompt, beside the repository's AGENTS.md."
        >
          <Textarea className="min-h-32" />
        </FormField>
      </Form>
    </Dialog>
  );
}
