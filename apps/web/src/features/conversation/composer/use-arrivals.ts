import { type Entry, keyedMessageId } from '@detent/transcript';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useEffect, useSyncExternalStore } from 'react';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { type Outgoing, withoutArrived } from './draft.ts';
import { useConversationDraft } from './use-draft.ts';

export function useMessageId(conversationId: string): (message: Outgoing) => string {
  const authorId = useWorkspace().user.id;
  return ({ idempotencyKey }) => keyedMessageId({ conversationId, authorId, idempotencyKey });
}

/** Takes a message out of the draft once the server is seen to have it, although its answer never came. */
export function useArrivals(conversationId: string, entries: readonly Entry[]): void {
  const store = useConversationDraft(conversationId);
  const idOf = useMessageId(conversationId);
  const inDoubt = useSyncExternalStore(store.subscribe, () => store.snapshot().inDoubt);
  const awaited = useSyncExternalStore(store.subscribe, () => store.snapshot().sending[0]) ?? inDoubt;
  // By now it may be further back than the entries that are loaded.
  const stored = useQuery(
    useTRPC().conversation.message.queryOptions(inDoubt ? { messageId: idOf(inDoubt) } : skipToken),
  ).data;

  const messageId = awaited && idOf(awaited);
  const hasArrived = messageId && (stored?.id === messageId || entries.some(({ id }) => id === messageId));
  const arrivedKey = hasArrived ? awaited?.idempotencyKey : undefined;
  useEffect(() => {
    if (arrivedKey) store.update((draft) => withoutArrived(draft, arrivedKey));
  }, [store, arrivedKey]);
}
