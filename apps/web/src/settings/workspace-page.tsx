'use client';

import { ShieldCheck, ShieldOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPCClient } from '~/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/client/workspace.ts';
import { Input, Textarea, verbatim } from '~/ui/field.tsx';
import { Form, FormField, Submit, type Typed } from '~/ui/form.tsx';
import { Loaded } from '~/ui/states.tsx';
import { Callout } from '~/ui/status.tsx';
import { useWorkers } from './lists.ts';
import { Section } from './section.tsx';

const microsPerDollar = 1_000_000;

export function WorkspacePage(): ReactNode {
  const client = useTRPCClient();
  const { workspace, workspaceId } = useWorkspace();

  async function save(typed: Typed): Promise<string> {
    await client.workspace.update.mutate({
      workspaceId,
      name: typed('name'),
      turnRequestCap: Number(typed('turnRequestCap')),
      turnCostCapMicros: Math.round(Number(typed('turnCostCapMicros')) * microsPerDollar),
      monthlyCeilingMicros: Math.round(Number(typed('monthlyCeilingMicros')) * microsPerDollar) || null,
      turnTokenCap: Number(typed('turnTokenCap')),
      allowedHosts: typed('allowedHosts').match(/[^\s,]+/g) ?? [],
    });
    return 'Saved.';
  }

  return (
    <>
      <Section title="Workspace" description="Its name, and how far an agent may go.">
        <Form onSubmit={save} whyNot={useWhyNot('manageSettings')} actions={<Submit>Save</Submit>}>
          <FormField name="name" label="Name">
            <Input defaultValue={workspace.name} autoComplete="off" />
          </FormField>
          <div className="grid gap-4 sm:grid-cols-2">
            <FormField name="turnRequestCap" label="Requests per turn" hint="A turn stops at any of its caps.">
              <Input type="number" required min={1} max={10_000} defaultValue={workspace.turnRequestCap} />
            </FormField>
            <FormField name="turnCostCapMicros" label="Dollars per turn" hint="For models with a known price.">
              <Input
                type="number"
                required
                min={0.01}
                max={1e6}
                step="any"
                defaultValue={workspace.turnCostCapMicros / microsPerDollar}
              />
            </FormField>
            <FormField name="turnTokenCap" label="Tokens per turn" hint="For models with no known price.">
              <Input type="number" required min={1} max={1e12} defaultValue={workspace.turnTokenCap} />
            </FormField>
            <FormField
              name="monthlyCeilingMicros"
              label="Dollars per month"
              hint="For the whole workspace, where prices are known."
            >
              <Input
                type="number"
                min={0.01}
                max={1e9}
                step="any"
                placeholder="No ceiling"
                defaultValue={workspace.monthlyCeilingMicros ? workspace.monthlyCeilingMicros / microsPerDollar : ''}
              />
            </FormField>
          </div>
          <FormField
            name="allowedHosts"
            label="Allowed private hosts"
            hint="Agents fetch no page from a private or loopback address unless its host is here. One on each line."
          >
            <Textarea
              className="font-mono"
              {...verbatim}
              placeholder="Such as docs.internal:8080"
              defaultValue={workspace.allowedHosts.join('\n')}
            />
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
              {sandbox.reason}
            </Callout>
          )
        }
      </Loaded>
    </Section>
  );
}
