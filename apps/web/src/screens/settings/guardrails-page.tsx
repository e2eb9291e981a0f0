'use client';

import { autonomyLabels, modes, profiles, scopes } from '@detent/modes';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { EffectTable } from '~/features/guardrails/effect-table.tsx';
import { Probe } from '~/features/guardrails/probe.tsx';
import { ScopeRules } from '~/features/guardrails/scope-rules.tsx';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { Section } from '~/shared/layout/section.tsx';
import { Field, NamedOptions, Select } from '~/shared/ui/field.tsx';
import { useEveryItem } from '~/shared/ui/paged.tsx';
import { Loaded } from '~/shared/ui/states.tsx';
import { useAgents } from '~/shared/workspace/lists.ts';
import { useSpaces } from '~/shared/workspace/use-spaces.ts';

export function GuardrailsPage(): ReactNode {
  const { workspaceId } = useWorkspace();
  const agents = useEveryItem(useAgents()) ?? [];
  const spaces = useEveryItem(useSpaces()) ?? [];
  const [chosen, choose] = useState({ agent: '', where: '' });
  // What was chosen may have been removed since.
  const agent = agents.find(({ id }) => id === chosen.agent) ?? agents.find(({ isDefault }) => isDefault);
  const space = spaces.find(({ id }) => id === chosen.where);
  const mode = modes.find((candidate) => candidate === chosen.where);
  const situation = { workspaceId, agentId: agent?.id, spaceId: space?.id, mode };
  const effects = useQuery(useTRPC().rule.effects.queryOptions(situation, { placeholderData: keepPreviousData }));

  return (
    <>
      <Section
        title="Probe"
        description="What would happen if this agent ran this here? The answer comes from the guard that turns meet. Nothing is run."
      >
        <div className="grid gap-4 sm:grid-cols-2">
          <Field label="Agent">
            <Select value={agent?.id ?? ''} onChange={({ target }) => choose({ ...chosen, agent: target.value })}>
              <NamedOptions of={agents} />
            </Select>
          </Field>
          <Field label="Where">
            <Select value={space?.id ?? mode} onChange={({ target }) => choose({ ...chosen, where: target.value })}>
              {modes.map((value) => (
                <option key={value} value={value}>
                  A new space in {profiles[value].label} mode
                </option>
              ))}
              {spaces.length > 0 && (
                <optgroup label="Spaces">
                  {spaces.map((one) => (
                    <option key={one.id} value={one.id}>
                      {one.name} ({profiles[one.mode].label})
                    </option>
                  ))}
                </optgroup>
              )}
            </Select>
          </Field>
        </div>
        <Probe situation={situation} tools={effects.data?.tools ?? []} />
      </Section>

      {scopes.toReversed().map((scope) => (
        <ScopeRules key={scope} scope={scope} />
      ))}

      <Section
        title="Effect classes"
        description={
          effects.data && agent
            ? `Each class's default, and what applies to ${agent.name} in ${space ? `“${space.name}”` : 'a new space'}, as chosen in the probe: ${profiles[effects.data.mode].label} mode, set to “${autonomyLabels[effects.data.autonomy].label}”.`
            : "Each class's default, and what applies."
        }
      >
        <Loaded query={effects}>{(data) => <EffectTable effects={data.effects} />}</Loaded>
      </Section>
    </>
  );
}
