import { keepPreviousData, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '~/client/trpc.ts';
import { useWorkspace } from '~/client/workspace.ts';
import { SideTab, TabSection } from '~/space/side-tab.tsx';
import type { Space } from '~/space/space.ts';
import { CopyButton } from '~/ui/copy-button.tsx';
import { Select } from '~/ui/field.tsx';
import { byCursor, useEveryItem } from '~/ui/paged.tsx';
import { Loaded } from '~/ui/states.tsx';
import { Effects } from './effects.tsx';
import { Guarantee } from './guarantee.tsx';
import { Rules } from './rules.tsx';
import { Tools } from './tools.tsx';

/** The mode inspector. It decides nothing: every answer and reason comes from the projectors that a turn uses. */
export function ModeTab({ space }: { space: Space }): ReactNode {
  const trpc = useTRPC();
  const { workspaceId } = useWorkspace();
  const [agentId, setAgentId] = useState<string>();
  const agentPages = useInfiniteQuery(trpc.agent.list.infiniteQueryOptions({ workspaceId }, byCursor));
  const agents = useEveryItem(agentPages) ?? [];
  const query = useQuery(
    trpc.space.inspect.queryOptions({ spaceId: space.id, agentId }, { placeholderData: keepPreviousData }),
  );

  const picker = agents.length > 1 && (
    <Select
      aria-label="Agent to inspect"
      className="h-7 w-full max-w-48"
      value={agentId ?? agents.find((agent) => agent.isDefault)?.id}
      onChange={(event) => setAgentId(event.target.value)}
    >
      {agents.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </Select>
  );

  return (
    <SideTab title="Mode" controls={picker}>
      <Loaded query={query}>
        {(inspection) => (
          <div className="mx-auto grid w-full max-w-4xl grid-cols-1 gap-6 p-4">
            <Guarantee space={space} inspection={inspection} />
            <Tools tools={inspection.tools} />
            <Effects inspection={inspection} />
            <Rules inspection={inspection} />
            <TabSection
              title="Prompt"
              note="Word for word, as the model gets it"
              action={<CopyButton text={inspection.prompt} label="Copy the prompt" />}
            >
              <pre className="wrap-anywhere whitespace-pre-wrap rounded-lg border bg-sunken p-3 text-xs leading-5">
                {inspection.prompt}
              </pre>
            </TabSection>
          </div>
        )}
      </Loaded>
    </SideTab>
  );
}
