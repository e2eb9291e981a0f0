import type { Mode, SelectableMode } from '@detent/modes';
import type { Entry } from '@detent/transcript';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { toast } from 'sonner';
import { errorMessage, useTRPC, useTRPCClient } from '~/client/trpc.ts';
import { useWorkspace } from '~/client/workspace.ts';
import { lastSeq } from '~/conversation/transcript/log.ts';
import type { Space } from '~/space/space.ts';
import type { Image } from './images.ts';
import { createInOrder } from './in-order.ts';
import { notYetIn, type Sending } from './unsent.ts';

interface Outgoing {
  readonly text: string;
  readonly images: readonly Image[];
  readonly agentId: string | undefined;
}

export interface Outbox {
  /** The space's mode, or the one that is on its way to the server. */
  readonly mode: Mode;
  readonly unsent: readonly { key: number; name: string; text: string; images: string[] }[];
  switchTo(mode: SelectableMode): void;
  /** Whether it arrived. */
  send(message: Outgoing): Promise<boolean>;
  stop(turnId: string): void;
}

/** What the composer tells the server. Each thing shows at once, and arrives in the order in which it was done. */
export function useOutbox(space: Space, conversationId: string, entries: readonly Entry[]): Outbox {
  const trpc = useTRPC();
  const client = useTRPCClient();
  const queryClient = useQueryClient();
  const { user } = useWorkspace();
  const [inOrder] = useState(createInOrder);
  const [chosen, setChosen] = useState<{ mode: SelectableMode }>();
  const [sending, setSending] = useState<readonly (Sending & Outgoing)[]>([]);
  const keys = useRef(0);
  const spaceId = space.id;
  // From the cache, which has a new mode a moment before the parent passes it down.
  const stored = useQuery(trpc.space.get.queryOptions({ spaceId })).data ?? space;

  const unsent = notYetIn(entries, sending, user.id);
  if (sending.length > 0 && unsent.length === 0) setSending([]);

  async function switchTo(mode: SelectableMode): Promise<void> {
    const choice = { mode };
    setChosen(choice);
    await inOrder(() => client.space.setMode.mutate({ spaceId, mode })).then(
      () => queryClient.invalidateQueries(trpc.space.get.queryFilter({ spaceId })),
      report,
    );
    setChosen((latest) => (latest === choice ? undefined : latest));
  }

  function send(message: Outgoing): Promise<boolean> {
    const key = keys.current++;
    const input = { ...message, conversationId, images: message.images.map(({ base64 }) => base64) };
    setSending((all) => [...all, { ...message, key, afterSeq: lastSeq(entries) }]);
    return inOrder(() => client.conversation.send.mutate(input)).then(
      ({ messageId }) => {
        setSending((all) => all.map((each) => (each.key === key ? { ...each, messageId } : each)));
        void queryClient.invalidateQueries(trpc.conversation.entries.queryFilter({ conversationId }), {
          cancelRefetch: false,
        });
        return true;
      },
      (error) => {
        setSending((all) => all.filter((each) => each.key !== key));
        report(error);
        return false;
      },
    );
  }

  return {
    mode: chosen?.mode ?? stored.mode,
    unsent: unsent.map(({ key, text, images }) => ({
      key,
      name: user.name,
      text,
      images: images.map(({ url }) => url),
    })),
    switchTo,
    send,
    stop: (turnId) => inOrder(() => client.turn.stop.mutate({ turnId })).catch(report),
  };
}

/** Everything that waited behind a failure fails with it, and is told once. */
function report(error: Error): void {
  toast.error(errorMessage(error), { id: 'outbox' });
}
