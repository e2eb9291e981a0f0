import { describeBudget, type Proposal, proposalAsMarkdown } from '@detent/plans';
import { useMutation } from '@tanstack/react-query';
import { Check, CircleDashed, Download, Hammer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPC } from '~/client/trpc.ts';
import { Markdown } from '~/markdown/markdown.tsx';
import { useSpaceAddress } from '~/space/address.ts';
import { download } from '~/space/download.ts';
import { TabSection } from '~/space/side-tab.tsx';
import { type Space, useWhyNotHere } from '~/space/space.ts';
import { Button } from '~/ui/button.tsx';
import { Badge } from '~/ui/status.tsx';
import { Outline, roleTitle } from './outline.tsx';
import { describeSize, kinds, type StoredProposal, statusLabels } from './proposal.ts';

interface ProposalProps {
  readonly space: Space;
  readonly proposal: StoredProposal;
}

export function ProposalView({ space, proposal }: ProposalProps): ReactNode {
  const { kind, status, revision, content } = proposal;
  const { label, mode } = kinds[kind];
  const proposed = status === 'proposed';
  return (
    <div data-mode={mode} className="flex flex-1 flex-col">
      <div className="mx-auto grid w-full max-w-3xl flex-1 grid-cols-1 content-start gap-6 @lg:p-6 p-4">
        <div className="grid grid-cols-1 gap-2">
          <h3 className="wrap-anywhere whitespace-pre-line font-semibold text-[17px] leading-snug">{content.goal}</h3>
          <div className="flex flex-wrap items-center gap-2">
            <Badge tone={proposed ? 'mode' : 'good'} icon={proposed ? CircleDashed : Check}>
              {statusLabels[status]}
            </Badge>
            <p className="flex-1 whitespace-nowrap text-muted text-sm">
              {label} · {describeSize(proposal)} · revision {revision}
            </p>
            <Button
              size="sm"
              icon={Download}
              onClick={() => download(`${space.name} ${kind}.md`, `${proposalAsMarkdown(content)}\n`)}
            >
              Export as Markdown
            </Button>
          </div>
        </div>
        <div className="border-t pt-6">
          <Outline proposal={content} withRoles={kind === 'orchestration'} />
        </div>
        {kind === 'orchestration' && <Staffing content={content} />}
      </div>
      {kind === 'plan' && proposed && <BuildHere space={space} proposal={proposal} />}
    </div>
  );
}

function Staffing({ content }: { content: Proposal }): ReactNode {
  const ceilings = describeBudget(content.budget);
  return (
    <>
      <TabSection title="Synthesis" note={`Last, by ${roleTitle(content, content.synthesis.role)}`}>
        <Markdown text={content.synthesis.instructions} />
      </TabSection>
      <TabSection title="Roles">
        <dl className="divide-y rounded-lg border">
          {content.roles.map(({ key, title, instructions }) => (
            <div key={key} className="grid grid-cols-1 gap-0.5 px-3 py-2.5">
              <dt className="wrap-anywhere font-medium">{title}</dt>
              <dd className="text-muted">
                <Markdown text={instructions} />
              </dd>
            </div>
          ))}
        </dl>
      </TabSection>
      <TabSection title="Budget">
        <p>{ceilings ? `At most ${ceilings}.` : 'It names no ceiling.'}</p>
      </TabSection>
    </>
  );
}

function BuildHere({ space, proposal }: ProposalProps): ReactNode {
  const { go } = useSpaceAddress();
  const whyNot = useWhyNotHere(space, 'talk');
  const build = useMutation(
    useTRPC().plan.buildHere.mutationOptions({
      onSuccess: () => go({ conversation: proposal.conversationId, tab: undefined, proposal: undefined }),
    }),
  );
  return (
    <div className="sticky bottom-0 flex items-center gap-4 border-t bg-surface px-4 py-3">
      <p className="flex-1 text-muted text-xs">
        Switches this space to Agent mode and gives the plan to one ordinary turn, which can edit files and run
        commands.
      </p>
      <Button
        variant="primary"
        icon={Hammer}
        busy={build.isPending}
        whyNot={whyNot}
        onClick={() => build.mutate({ planId: proposal.id, revision: proposal.revision })}
      >
        Build here
      </Button>
    </div>
  );
}
