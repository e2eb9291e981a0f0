import { type ReactNode, useMemo, useRef, useState } from 'react';
import { useWatchConversation } from '~/shared/client/live.tsx';
import type { Space } from '~/shared/space/space.ts';
import { Button } from '~/shared/ui/button.tsx';
import { ClickGuardedList } from '~/shared/ui/click-guard.tsx';
import { Loaded } from '~/shared/ui/states.tsx';
import { Composer } from './composer/composer.tsx';
import { useOutbox } from './composer/use-outbox.ts';
import { Introduction, ReviewIntroduction, ThreadOrigin } from './introductions.tsx';
import { RequestCard } from './requests/request-card.tsx';
import { cardStateKey, useShownRequests } from './requests/use-shown-requests.ts';
import { type ProposalSlots, RowContext, useRowContextValue } from './row-context.ts';
import { MessageRow } from './rows/message.tsx';
import { Recovery } from './rows/recovery.tsx';
import { Rows } from './rows/rows.tsx';
import { Scroller, type ScrollerHandle } from './scroller.tsx';
import type { LogEntry } from './transcript/log.ts';
import { projectTranscript } from './transcript/project-transcript.ts';
import { applyDelta, currentStream, type Stream } from './transcript/streams.ts';
import { useLog } from './use-log.ts';
import { useOpenRequests } from './use-open-requests.ts';

interface ConversationProps extends ProposalSlots {
  readonly space: Space;
  readonly conversationId: string;
}

const noEntries: readonly LogEntry[] = [];

/** The transcript above, the composer below. Key it by its conversation. */
export function Conversation({ space, conversationId, ...slots }: ConversationProps): ReactNode {
  const { query, loadEarlier, loadingEarlier } = useLog(conversationId);
  const entries = query.data?.items ?? noEntries;
  const { open: requests, isComplete } = useOpenRequests(conversationId);
  const cards = useShownRequests({ open: requests, isComplete, conversationId });
  const outbox = useOutbox(space, conversationId, entries);
  const scroller = useRef<ScrollerHandle>(null);

  const [streams, setStreams] = useState<Stream[]>([]);
  useWatchConversation(conversationId, (delta) => setStreams((heard) => applyDelta(heard, delta)));
  const stream = currentStream(streams, entries);
  const { turnId, afterSeq = 0 } = stream && !stream.callId ? stream : {};

  const turns = useMemo(
    () => space.turns.filter((turn) => turn.conversationId === conversationId),
    [space.turns, conversationId],
  );
  const items = useMemo(() => {
    const asking = requests.map(({ callId }) => callId);
    return projectTranscript({ entries, turns, asking, writing: turnId ? { turnId, afterSeq } : undefined });
  }, [entries, turns, requests, turnId, afterSeq]);

  const rowContext = useRowContextValue(space, slots);
  const { messageId: origin, reviewer } = space.conversations.find(({ id }) => id === conversationId) ?? {};
  const lastStart = entries.findLast(({ body }) => body.kind === 'started')?.body;
  const lastAgentId = lastStart?.kind === 'started' ? lastStart.agent.id : reviewer?.agentId;
  const last = items.at(-1);
  // A run retries its own agents.
  const failed = last?.kind === 'end' && last.ended.status === 'failed' && !space.runId ? last.ended : undefined;
  const hasOnly = (...topics: string[]): boolean =>
    outbox.unsent.length === 0 && items.every((item) => item.kind === 'notice' && topics.includes(item.topic));
  const isEmpty = hasOnly('mode');
  // Verdicts are noted in the first conversation, which still waits for a first question.
  const invitesReview = space.kind === 'review' && !origin && !reviewer && hasOnly('mode', 'review');

  return (
    <RowContext value={rowContext}>
      <div className="@container flex h-full min-h-0 min-w-0 flex-1 flex-col">
        <Scroller ref={scroller} start={entries[0]?.seq} busy={stream !== undefined}>
          {origin && <ThreadOrigin messageId={origin} />}
          <Loaded query={query}>
            {({ nextCursor }) =>
              isEmpty && nextCursor === null ? (
                !origin && space.kind !== 'review' && <Introduction mode={outbox.mode} hasFiles={Boolean(space.repo)} />
              ) : (
                <>
                  {nextCursor !== null && (
                    <Button
                      size="sm"
                      busy={loadingEarlier}
                      onClick={() => loadEarlier(nextCursor)}
                      className="mx-auto mt-3"
                    >
                      Show earlier messages
                    </Button>
                  )}
                  <Rows items={items} stream={stream} />
                </>
              )
            }
          </Loaded>
          {failed && outbox.unsent.length === 0 && (
            <Recovery code={failed.errorCode} onRetry={() => outbox.sendText('Try again.', lastAgentId)} />
          )}
          {query.data && invitesReview && <ReviewIntroduction />}
          {outbox.unsent.map(({ messageId, ...message }) => (
            <MessageRow key={messageId} {...message} />
          ))}
          <ClickGuardedList ids={cards.map(cardStateKey)}>
            {cards.map((request) => (
              <div key={request.id} className="mt-3 @lg:pl-8.5">
                <RequestCard request={request} />
              </div>
            ))}
          </ClickGuardedList>
        </Scroller>
        <Composer
          space={space}
          conversationId={conversationId}
          outbox={outbox}
          turns={turns}
          lastAgentId={lastAgentId}
          isAsked={requests.some(({ kind, cannotAnswer }) => kind === 'question' && !cannotAnswer)}
          whyNot={rowContext.whyNotTalk}
          onSend={() => scroller.current?.toBottom()}
        />
      </div>
    </RowContext>
  );
}
