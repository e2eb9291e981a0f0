'use client';

import type { LiveEvent } from '@detent/core/live';
import { useQueryClient } from '@tanstack/react-query';
import { useSubscription } from '@trpc/tanstack-react-query';
import { createContext, type ReactNode, use, useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { createRefresher, staleAfter } from './refresh.ts';
import { useTRPC } from './trpc.ts';

export type Delta = Extract<LiveEvent, { type: 'delta' }>;

interface Watcher {
  readonly conversationId: string;
  readonly onDelta: (delta: Delta) => void;
}

const WatchContext = createContext<(watcher: Watcher | undefined) => void>(() => undefined);
const ConnectedContext = createContext(true);

const retryMs = 2000;
const hiddenInboxMs = 20_000;

/** A tab's one stream. A hidden tab gives it up, because a browser allows six connections to a host. */
export function Live({ workspaceId, children }: { workspaceId: string; children: ReactNode }): ReactNode {
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const [refresh] = useState(() => createRefresher(queryClient));
  const [watcher, setWatcher] = useState<Watcher>();
  const visible = useSyncExternalStore(
    onVisibilityChange,
    () => !document.hidden,
    () => false,
  );

  const { status, error, reset } = useSubscription(
    trpc.live.events.subscriptionOptions(
      { workspaceId, conversationId: watcher?.conversationId },
      {
        enabled: visible,
        onData(events) {
          for (const event of events) {
            if (event.type === 'delta') watcher?.onDelta(event);
            else staleAfter(trpc, event).forEach(refresh);
          }
        },
        // The queries then find out why, as when this person was signed out or removed.
        onError: () => refresh({}),
      },
    ),
  );

  // The link reconnects after a broken connection, but not after the server has ended or refused the stream.
  const ended = visible && (status === 'error' || status === 'idle');
  useEffect(() => {
    const timer = ended ? setInterval(reset, retryMs) : undefined;
    return () => clearInterval(timer);
  }, [ended, reset]);

  // A hidden tab hears nothing, and its title must still count what waits.
  useEffect(() => {
    const timer = visible ? undefined : setInterval(() => refresh(trpc.inbox.pathFilter()), hiddenInboxMs);
    return () => clearInterval(timer);
  }, [visible, refresh, trpc]);

  return (
    <WatchContext value={setWatcher}>
      <ConnectedContext value={error === null}>{children}</ConnectedContext>
    </WatchContext>
  );
}

/** Makes the stream follow a conversation: its entries stay fresh, and its streaming text arrives here. */
export function useWatchConversation(conversationId: string, onDelta: (delta: Delta) => void): void {
  const setWatcher = use(WatchContext);
  const handle = useEffectEvent(onDelta);
  useEffect(() => {
    setWatcher({ conversationId, onDelta: (delta) => handle(delta) });
    return () => setWatcher(undefined);
  }, [conversationId, setWatcher]);
}

export function useConnected(): boolean {
  return use(ConnectedContext);
}

function onVisibilityChange(notify: () => void): () => void {
  document.addEventListener('visibilitychange', notify);
  return () => document.removeEventListener('visibilitychange', notify);
}
