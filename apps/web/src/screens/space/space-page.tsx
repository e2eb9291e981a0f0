'use client';

import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { ChangesTab } from '~/features/changes/changes-tab.tsx';
import { Conversation } from '~/features/conversation/conversation.tsx';
import { ModeTab } from '~/features/guardrails/inspector/mode-tab.tsx';
import { ProposalRow } from '~/features/proposals/proposal-row.tsx';
import { ReviseProposal } from '~/features/proposals/revise-proposal.tsx';
import { ReviewTab } from '~/features/reviews/review-tab.tsx';
import { useRememberVisit } from '~/features/spaces/recent.ts';
import { useTRPC } from '~/shared/client/trpc.ts';
import { PageHeader } from '~/shared/layout/page.tsx';
import { Split } from '~/shared/layout/split.tsx';
import { useTitle } from '~/shared/layout/title.ts';
import { OpeningTab, useSpaceAddress } from '~/shared/space/address.ts';
import { AnsweringAgentContext } from '~/shared/space/answering-agent.ts';
import type { Space } from '~/shared/space/space.ts';
import { Loaded } from '~/shared/ui/states.tsx';
import { SpaceHeader } from './header.tsx';
import { PlanTab } from './plan-tab.tsx';

const tabs = { review: ReviewTab, plan: PlanTab, changes: ChangesTab, mode: ModeTab };

export function SpacePage({ spaceId }: { spaceId: string }): ReactNode {
  const query = useQuery(useTRPC().space.get.queryOptions({ spaceId }));
  useTitle(query.data?.name);
  return (
    <>
      {!query.data && <PageHeader title={query.error ? 'Space' : 'Loading…'} />}
      <Loaded query={query}>
        {(space) => (
          <OpeningTab value={space.hasReview ? 'review' : undefined}>
            <OpenSpace key={space.id} space={space} />
          </OpeningTab>
        )}
      </Loaded>
    </>
  );
}

function OpenSpace({ space }: { space: Space }): ReactNode {
  const { address } = useSpaceAddress();
  const conversationId = space.conversations.find(({ id }) => id === address.conversation)?.id ?? space.conversationId;
  useRememberVisit(space);
  const answeringAgent = useState<string>();
  const Tab = address.tab && tabs[address.tab];
  return (
    <div data-mode={space.mode} className="flex min-h-0 flex-1 flex-col">
      <SpaceHeader space={space} conversationId={conversationId} />
      <AnsweringAgentContext value={answeringAgent}>
        <Split side={Tab && <Tab space={space} />} wide={address.wide} leads={space.hasReview}>
          <Conversation
            key={conversationId}
            space={space}
            conversationId={conversationId}
            ProposalRow={ProposalRow}
            ReviseProposal={ReviseProposal}
          />
        </Split>
      </AnsweringAgentContext>
    </div>
  );
}
