import { useMutation, useQueryClient } from '@tanstack/react-query';
import { createContext, use, useMemo } from 'react';
import { type Outputs, useTRPC } from '~/client/trpc.ts';
import { useWhyNot } from '~/client/workspace.ts';
import { useSpaceAddress } from '~/space/address.ts';

type Space = Outputs['space']['get'];

/** The little that rows need of their space. It changes rarely, so that thousands of them need not render again. */
interface Scene {
  readonly conversations: Space['conversations'];
  /** The run that opened this space. */
  readonly runId: string | null;
  readonly whyNotTalk: string | undefined;
  readonly startThread: (input: { messageId: string }) => void;
}

export const SceneContext = createContext<Scene | null>(null);

export function useSceneOf({ id: spaceId, conversations, archivedAt, runId }: Space): Scene {
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const { go } = useSpaceAddress();
  const notInRun = useWhyNot('actInRun');
  const whyNotTalk =
    useWhyNot('talk') ??
    (runId ? notInRun : undefined) ??
    (archivedAt ? 'This space is archived. Reopen it to go on.' : undefined);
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
