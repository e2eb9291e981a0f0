import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, use, useState } from 'react';
import { useTRPC } from '~/shared/client/trpc.ts';
import { AnsweringAgentContext, useOfferedAgents } from '~/shared/space/answering-agent.ts';
import { SideTab, TabSection } from '~/shared/space/side-tab.tsx';
import type { Space } from '~/shared/space/space.ts';
import { CopyButton } from '~/shared/ui/copy-button.tsx';
import { NamedOptions, Select } from '~/shared/ui/field.tsx';
import { Loaded } from '~/shared/ui/states.tsx';
import { Effects } from './effects.tsx';
import { Guarantee } from './guarantee.tsx';
import { Rules } from './rules.tsx';
import { Tools } from './tools.tsx';

/** The mode inspector. It decides nothing: every answer and reason comes from the projectors that a turn uses. */
export function ModeTab({ space }: { space: Space }): ReactNode {
  const trpc = useTRPC();
  const [answererId] = use(AnsweringAgentContext);
  const [other, setOther] = useState<{ id: string; insteadOf?: string }>();
  const agents = useOfferedAgents(answererId);
  // A choice made here lasts until the composer has another agent.
  const agentId = other && other.insteadOf === answererId ? other.id : answererId;
  const query = useQuery(
    trpc.space.inspect.queryOptions({ spaceId: space.id, agentId }, { placeholderData: keepPreviousData }),
  );

  const picker = agents.length > 1 && (
    <Select
      aria-label="Agent to inspect"
      className="h-7 w-full max-w-48"
      value={agentId}
      onChange={(event) => setOther({ id: event.target.value, insteadOf: answererId })}
    >
      <NamedOptions of={agents} />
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
