import type { Mode, SelectableMode } from '@detent/modes';
import { commandIn, type Entry } from '@detent/transcript';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { toast } from 'sonner';
import { v4 } from 'uuid';
import { errorData, errorMessage, useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import type { Space } from '~/shared/space/space.ts';
import { givenBack, messagesIn, type Outgoing, withoutArrived } from './draft.ts';
import { base64Of } from './images.ts';
import { createSerialQueue } from './serial-queue.ts';
import { useArrivals, useMessageId } from './use-arrivals.ts';
import { useConversationDraft } from './use-draft.ts';

interface Unsent {
  readonly messageId: string;
  readonly name: string;
  readonly text: string;
  /** Their addresses. */
  readonly images: readonly string[];
}

export interface Outbox {
  /** The space's mode, or the one that is on its way to the server. */
  readonly mode: Mode;
  /** Messages that the log does not hold yet. */
  readonly unsent: readonly Unsent[];
  /** A command that was held back because there is none by its name. Sent again, it goes as text. */
  readonly unknownCommand: string | undefined;
  switchTo(mode: SelectableMode): void;
  sendDraft(agentId: string | undefined): void;
  sendText(text: string, agentId: string | undefined): void;
  stop(turnId: string): void;
}

class UnknownCommand extends Error {}

/** What the composer tells the server. Each thing shows at once, and arrives in the order in which it was done. */
export function useOutbox(space: Space, conversationId: string, entries: readonly Entry[]): Outbox {
  const trpc = useTRPC();
  const client = useTRPCClient();
  const queryClient = useQueryClient();
  const { name } = useWorkspace().user;
  const store = useConversationDraft(conversationId);
  const idOf = useMessageId(conversationId);
  const [inOrder] = useState(createSerialQueue);
  const [chosen, setChosen] = useState<{ mode: SelectableMode }>();
  const [shown, setShown] = useState<readonly Unsent[]>([]);
  const [unknownCommand, setUnknownCommand] = useState<string>();
  const spaceId = space.id;
  // From the cache, which has a new mode a moment before the parent passes it down.
  const stored = useQuery(trpc.space.get.queryOptions({ spaceId })).data ?? space;
  useArrivals(conversationId, entries);

  const unsent = shown.filter(({ messageId }) => !entries.some(({ id }) => id === messageId));
  if (shown.length > 0 && unsent.length === 0) setShown([]);

  async function switchTo(mode: SelectableMode): Promise<void> {
    const choice = { mode };
    setChosen(choice);
    await inOrder(() => client.space.setMode.mutate({ spaceId, mode })).then(
      () => queryClient.invalidateQueries(trpc.space.get.queryFilter({ spaceId })),
      report,
    );
    setChosen((latest) => (latest === choice ? undefined : latest));
  }

  async function requireKnownCommand(text: string): Promise<void> {
    const query = commandIn(text)?.name;
    const isKnown =
      !query ||
      query === unknownCommand ||
      (await client.space.suggestCommands.query({ spaceId, query })).names.includes(query);
    setUnknownCommand(isKnown ? undefined : query);
    if (!isKnown) throw new UnknownCommand();
  }

  function isSending({ idempotencyKey }: Outgoing): boolean {
    return store.snapshot().sending.some((each) => each.idempotencyKey === idempotencyKey);
  }

  async function hasArrived(message: Outgoing): Promise<boolean> {
    const wasSeen = !isSending(message) && store.snapshot().inDoubt?.idempotencyKey !== message.idempotencyKey;
    return wasSeen || client.conversation.message.query({ messageId: idOf(message) }).then(Boolean, () => false);
  }

  async function deliver(message: Outgoing, agentId: string | undefined): Promise<void> {
    const { text, imageIds, idempotencyKey } = message;
    await requireKnownCommand(text);
    const images = (await store.loadImages(imageIds)).map(base64Of);
    try {
      await client.conversation.send.mutate({ conversationId, text, images, agentId, idempotencyKey });
    } catch (error) {
      if (isRefusal(error) || !(await hasArrived(message))) throw error;
    }
    store.update((draft) => withoutArrived(draft, idempotencyKey));
    void queryClient.invalidateQueries(trpc.conversation.entries.queryFilter({ conversationId }), {
      cancelRefetch: false,
    });
  }

  function send(message: Outgoing, agentId: string | undefined, images: readonly string[] = []): void {
    const messageId = idOf(message);
    setShown((all) => [...all, { messageId, name, text: message.text, images }]);
    const hide = (): void => setShown((all) => all.filter((each) => each.messageId !== messageId));
    // A tab that opens meanwhile cannot tell that this one is alive, and puts what has not gone back in the composer.
    inOrder(async () => (isSending(message) ? deliver(message, agentId) : hide())).catch((error: Error) => {
      hide();
      store.update((draft) => givenBack(draft, { mayHaveArrived: !isRefusal(error) }));
      if (!(error instanceof UnknownCommand)) report(error);
    });
  }

  return {
    mode: chosen?.mode ?? stored.mode,
    unsent,
    unknownCommand,
    switchTo,
    sendDraft(agentId) {
      const draft = store.snapshot();
      const messages = messagesIn(draft, v4());
      store.update(({ sending }) => ({ text: '', imageIds: [], sending: [...sending, ...messages] }));
      for (const message of messages) {
        send(
          message,
          agentId,
          draft.images.filter(({ id }) => message.imageIds.includes(id)).map(({ url }) => url),
        );
      }
    },
    sendText(text, agentId) {
      const message = { text, imageIds: [], idempotencyKey: v4() };
      store.update((draft) => ({ ...draft, sending: [...draft.sending, message] }));
      send(message, agentId);
    },
    stop: (turnId) => inOrder(() => client.turn.stop.mutate({ turnId })).catch(report),
  };
}

/** Whether it is certain that nothing was stored. */
function isRefusal(error: unknown): boolean {
  return error instanceof UnknownCommand || (errorData(error)?.httpStatus ?? 500) < 500;
}

/** Everything that waited behind a failure fails with it, and is told once. */
function report(error: Error): void {
  toast.error(errorMessage(error), { id: 'outbox' });
}
