'use client';

import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { ChangesTab } from '~/changes/changes-tab.tsx';
import { useTRPC } from '~/client/trpc.ts';
import { Conversation } from '~/conversation/conversation.tsx';
import { ModeTab } from '~/inspector/mode-tab.tsx';
import { PlanTab } from '~/proposals/plan-tab.tsx';
import { ReviewTab } from '~/review/review-tab.tsx';
import { PageHeader } from '~/shell/page.tsx';
import { useRememberVisit } from '~/shell/spaces/recent.ts';
import { useTitle } from '~/shell/title.ts';
import { Loaded } from '~/ui/states.tsx';
import { OpeningTab, useSpaceAddress } from './address.ts';
import { AnswererContext } from './answerer.ts';
import { SpaceHeader } from './header.tsx';
import type { Space } from './space.ts';
import { Split } from './split.tsx';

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
  const answerer = useState<string>();
  const Tab = address.tab && tabs[address.tab];
  return (
    <div data-mode={space.mode} className="flex min-h-0 flex-1 flex-col">
      <SpaceHeader space={space} conversationId={conversationId} />
      <AnswererContext value={answerer}>
        <Split side={Tab && <Tab space={space} />} wide={address.wide} leads={space.hasReview}>
          <Conversation key={conversationId} space={space} conversationId={conversationId} />
        </Split>
      </AnswererContext>
    </div>
  );
}
