import { EventEmitter } from 'node:events';
import { type Changed, type Delta, Listener, notify, sessions } from '@detent/db';
import { eq } from 'drizzle-orm';
import type { Context } from '../access/actor.ts';
import { enter } from '../access/enter.ts';
import { requireValidToken } from '../access/tokens.ts';
import { Refusal } from '../platform/errors.ts';
import { id, workspaceInput } from '../platform/input/fields.ts';
import type { Services } from '../platform/services.ts';
import { StreamOrder } from './stream-order.ts';

export const watchInput = workspaceInput.extend({ conversationId: id.optional() });

export type LiveEvent = Changed | Delta;

/** Events that a reader has not taken yet. Past this it is too slow, and is told to query everything again. */
const maxBacklog = 1000;

/** News of a workspace goes to all its tabs. The more are open, the longer it gathers, so that it takes few writes. */
const gatherMsPerWatcher = 2;
const maxGatherMs = 1000;

/** Hands one process's notifications to all who are watching a workspace. */
export class LiveEvents {
  readonly #listener: Listener<'detent_live'>;
  readonly #watchers = new Set<AbortController>();
  /** By the id of a conversation or a workspace, so that a piece of text visits only those who follow it. */
  readonly #audiences = new EventEmitter<Record<string, [LiveEvent]>>().setMaxListeners(0);

  constructor({ config }: Services) {
    this.#listener = new Listener(config.databaseUrl, 'detent_live').on('event', (event) =>
      this.#audiences.emit('conversationId' in event ? event.conversationId : event.workspaceId, event),
    );
  }

  /**
   * A stream starts, and goes on after any gap, by saying that everything may have changed. Text that is being written
   * then comes from its beginning.
   */
  async *watch(ctx: Context, conversationId?: string, signal?: AbortSignal): AsyncGenerator<LiveEvent[]> {
    const { workspaceId } = ctx;
    const everything: Changed = { type: 'changed', topic: 'workspace', workspaceId };
    const audiences = conversationId ? [workspaceId, conversationId] : [workspaceId];
    const watcher = new AbortController();
    let backlog: LiveEvent[] = [everything];
    let wake = (): void => undefined;
    let gathering: NodeJS.Timeout | undefined;
    const order = new StreamOrder(() => void requestReplay(ctx, conversationId));
    const onEvent = (heard: LiveEvent): void => {
      const event = heard.type === 'delta' ? order.unheard(heard) : heard;
      if (event?.workspaceId !== workspaceId) return;
      if (backlog.push(event) > maxBacklog) {
        backlog = [everything];
        order.startOver();
      }
      const gatherMs = Math.min(maxGatherMs, this.#watchers.size * gatherMsPerWatcher);
      if ('conversationId' in event) wake();
      else gathering ??= setTimeout(() => wake(), gatherMs);
    };
    const onGap = (): void => {
      onEvent(everything);
      void requestReplay(ctx, conversationId);
    };

    this.#watchers.add(watcher);
    for (const audience of audiences) this.#audiences.on(audience, onEvent);
    this.#listener.on('listening', onGap);
    order.startOver();
    signal?.addEventListener('abort', () => watcher.abort());
    watcher.signal.addEventListener('abort', () => wake());
    try {
      while (!watcher.signal.aborted && !signal?.aborted) {
        if (backlog.length === 0) {
          await new Promise<void>((resolve) => {
            wake = resolve;
          });
          continue;
        }
        const events = backlog.splice(0);
        clearTimeout(gathering);
        gathering = undefined;
        await requireAccess(ctx, events);
        yield events;
      }
    } finally {
      clearTimeout(gathering);
      for (const audience of audiences) this.#audiences.off(audience, onEvent);
      this.#listener.off('listening', onGap);
      this.#watchers.delete(watcher);
    }
  }

  /** Ends every stream. */
  close(): Promise<void> {
    for (const watcher of this.#watchers) watcher.abort();
    return this.#listener.close();
  }
}

/** If it fails, the text still shows once its reply is stored. */
async function requestReplay({ db, log }: Context, conversationId: string | undefined): Promise<void> {
  if (!conversationId) return;
  await notify(db, 'detent_replay', { conversationId }).catch((err: unknown) =>
    log.debug({ err }, 'A replay was lost'),
  );
}

/** News of the workspace may be that this watcher was removed, their password reset or their token revoked. */
async function requireAccess(ctx: Context, events: readonly LiveEvent[]): Promise<void> {
  const { actor, workspaceId } = ctx;
  const mayHaveLostIt = events.some((event) => event.type === 'changed' && event.topic === 'workspace');
  if (mayHaveLostIt) await enter(ctx, actor, { workspaceId });
  if (actor.kind !== 'token') {
    const isSignedOut =
      mayHaveLostIt && actor.sessionId && !(await ctx.db.$count(sessions, eq(sessions.id, actor.sessionId)));
    if (isSignedOut) throw new Refusal('UNAUTHORIZED', 'You were signed out. Sign in again.');
    return;
  }
  if (mayHaveLostIt || (actor.expiresAt && actor.expiresAt <= new Date())) await requireValidToken(ctx, actor.tokenId);
}
