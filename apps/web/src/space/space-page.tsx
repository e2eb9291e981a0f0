'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '~/client/trpc.ts';
import { Conversation } from '~/conversation/conversation.tsx';
import { Loaded } from '~/ui/states.tsx';
import { useSpaceAddress } from './address.ts';

export function SpacePage({ spaceId }: { spaceId: string }): ReactNode {
  const query = useQuery(useTRPC().space.get.queryOptions({ spaceId }));
  const { address } = useSpaceAddress();
  return (
    <Loaded query={query}>
      {(space) => {
        const conversationId = address.conversation ?? space.conversationId;
        return <Conversation key={conversationId} space={space} conversationId={conversationId} />;
      }}
    </Loaded>
  );
}
