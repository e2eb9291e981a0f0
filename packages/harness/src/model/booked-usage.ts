import type { Charge } from '@detent/core/worker';
import type { ModelReply, Usage, UsageTracker } from '@detent/providers';
import { bytesPerToken } from './size.ts';

/** Models think without showing it, or show only a summary. This is about how fast they write. */
const thinkingTokensPerSecond = 50;

export interface BookedUsage extends Usage {
  readonly state: Exclude<Charge['state'], 'reserved'>;
}

interface Outcome {
  /** Missing if the request broke. */
  readonly reply: Pick<ModelReply, 'parts' | 'usage' | 'cutShort'> | undefined;
  readonly tracker: UsageTracker;
  readonly ms: number;
}

/** What a request is booked at: the provider's counts, and where it sent none, an estimate within the reservation. */
export function bookedUsage(reserved: Usage, { reply, tracker, ms }: Outcome): BookedUsage {
  if (reply?.usage) return { state: 'settled', ...reply.usage };
  const { reported, outputBytes, isBillable } = tracker;
  if (!isBillable) return { state: 'refused', ...reported };
  const isAnswered = reply !== undefined && reply.parts.length > 0 && reply.cutShort !== 'stopped';
  const thought = isAnswered ? 0 : Math.floor(ms / 1000) * thinkingTokensPerSecond;
  const written = Math.min(Math.max(Math.ceil(outputBytes / bytesPerToken), thought), reserved.outputTokens);
  return {
    ...reported,
    state: 'estimated',
    inputTokens: reported.inputTokens || reserved.inputTokens,
    outputTokens: reported.outputTokens || written,
  };
}
