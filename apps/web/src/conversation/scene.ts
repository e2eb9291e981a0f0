import { useMutation, useQueryClient } from '@tanstack/react-query';
import { createContext, use, useMemo } from 'react';
import { useTRPC } from '~/client/trpc.ts';
import { useSpaceAddress } from '~/space/address.ts';
import { type Space, useWhyNotHere } from '~/space/space.ts';

/** The little that rows need of their space. It changes rarely, so that thousands of them need not render again. */
interface Scene {
  readonly conversations: Space['conversations'];
  /** The run that opened this space. */
  readonly runId: string | null;
  readonly whyNotTalk: string | undefined;
  readonly startThread: (input: { messageId: string }) => void;
}

export const SceneContext = createContext<Scene | null>(null);

export function useSceneOf(space: Space): Scene {
  const { id: spaceId, conversations, runId } = space;
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const { go } = useSpaceAddress();
  const whyNotTalk = useWhyNotHere(space, 'talk');
  const { mutate: startThread } = useMutation(
    trpc.conversation.startThread.mutationOptions({
      async onSuccess({ id }) {
        // The page opens only conversations that its space is known to have.
        await queryClient.invalidateQueries(trpc.space.get.queryFilter({ spaceId }));
        go({ conversation: id });
      },
    }),
  );
  return useMemo(
    () => ({ conversations, runId, whyNotTalk, startThread }),
    [conversations, runId, whyNotTalk, startThread],
  );
}

export function useScene(): Scene {
  const scene = use(SceneContext);
  if (!scene) throw new Error('useScene is only for rows inside a conversation.');
  return scene;
}
