'use client';

import { ShieldCheck, ShieldOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { SandboxReason } from '~/features/settings/sandbox-reason.tsx';
import { asDollars, asMicros } from '~/features/usage/dollars.ts';
import { useTRPCClient } from '~/shared/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { ifChanged } from '~/shared/form/edits.ts';
import { FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { Section } from '~/shared/layout/section.tsx';
import { Input, Textarea, verbatim } from '~/shared/ui/field.tsx';
import { Loaded } from '~/shared/ui/states.tsx';
import { Callout } from '~/shared/ui/status.tsx';
import { useWorkers } from '~/shared/workspace/lists.ts';

export function WorkspacePage(): ReactNode {
  const client = useTRPCClient();
  const { workspace, workspaceId } = useWorkspace();
  const form = useForm({
    initial: {
      name: workspace.name,
      turnRequestCap: String(workspace.turnRequestCap),
      turnCostCapMicros: asDollars(workspace.turnCostCapMicros),
      turnTokenCap: String(workspace.turnTokenCap),
      monthlyCeilingMicros: asDollars(workspace.monthlyCeilingMicros),
      allowedHosts: workspace.allowedHosts.join('\n'),
    },
    version: workspace.version,
    draft: 'workspace',
    async onSubmit({ changes, version }) {
      await client.workspace.update.mutate({
        workspaceId,
        version,
        name: changes.name,
        turnRequestCap: ifChanged(changes.turnRequestCap, Number),
        turnCostCapMicros: ifChanged(changes.turnCostCapMicros, asMicros),
        turnTokenCap: ifChanged(changes.turnTokenCap, Number),
        monthlyCeilingMicros: ifChanged(changes.monthlyCeilingMicros, (typed) => asMicros(typed) || null),
        allowedHosts: ifChanged(changes.allowedHosts, (typed) => typed.match(/[^\s,]+/g) ?? []),
      });
      return 'Saved.';
    },
  });

  return (
    <>
      <Section title="Workspace" description="Its name, and how far an agent may go.">
        <Form form={form} whyNot={useWhyNot('manageSettings')} actions={<Submit>Save</Submit>}>
          <FormField name="name" label="Name">
            <Input autoComplete="off" />
          </FormField>
          <div className="grid gap-4 sm:grid-cols-2">
            <FormField name="turnRequestCap" label="Requests per turn" hint="A turn stops at any of its caps.">
              <Input type="number" required min={1} max={10_000} />
            </FormField>
            <FormField name="turnCostCapMicros" label="Dollars per turn" hint="For models with a known price.">
              <Input type="number" required min={0.01} max={1e6} step="any" />
            </FormField>
            <FormField name="turnTokenCap" label="Tokens per turn" hint="For models with no known price.">
              <Input type="number" required min={1} max={1e12} />
            </FormField>
            <FormField
              name="monthlyCeilingMicros"
              label="Dollars per month"
              hint="For the whole workspace, where prices are known."
            >
              <Input type="number" min={0.01} max={1e9} step="any" placeholder="No ceiling" />
            </FormField>
          </div>
          <FormField
            name="allowedHosts"
            label="Allowed private hosts"
            hint="Commands and web_fetch reach a private or loopback address only if it is here, and then unasked, from every repository. One on each line: a host, host:port, *.domain or a range such as 10.0.0.0/8. For commands, a loopback host or a database needs its name and port, as in localhost:5432."
          >
            <Textarea className="font-mono" {...verbatim} placeholder="Such as docs.internal:8080" />
          </FormField>
        </Form>
      </Section>
      <Sandbox />
    </>
  );
}

function Sandbox(): ReactNode {
  return (
    <Section
      title="Sandbox"
      description="It keeps an agent's commands away from Detent's data, other spaces and the host's credentials."
    >
      <Loaded query={useWorkers()}>
        {({ alive, sandbox }) =>
          sandbox.on ? (
            <Callout tone="good" icon={ShieldCheck}>
              The sandbox is on.
            </Callout>
          ) : (
            <Callout tone="warn" icon={ShieldOff}>
              {alive > 0 && 'The sandbox is off, so commands ask for confirmation by default.\n'}
              <SandboxReason reason={sandbox.reason} />
            </Callout>
          )
        }
      </Loaded>
    </Section>
  );
}
