import { ProviderError } from '@detent/providers';
import { dialogue, type Notice, type Reply, textOf } from '@detent/transcript';
import { Failure } from '../failure.ts';
import type { RunningTurn } from '../turn.ts';
import { compact } from './compaction.ts';
import { type Answer, ask, type Question, sizeOf } from './request.ts';

const maxOverflows = 3;

/** How full the context may get, with room for the longest reply, before it is compacted. */
const fullAt = 0.9;

/** Adds the model's next reply to the journal, compacting the conversation first where it has to. */
export async function nextReply(turn: RunningTurn): Promise<void> {
  const { journal, meter, prepared } = turn;
  const question: Question = {
    system: prepared.prompt,
    tools: prepared.surface,
    dialogue: () => dialogue(journal.log),
    shown: true,
  };
  const isFull = (): boolean =>
    sizeOf(question) + meter.maxOutputTokens > (meter.contextTokens ?? Number.POSITIVE_INFINITY) * fullAt;

  for (let overflows = 0; overflows <= maxOverflows; overflows++) {
    try {
      if (overflows > 0 || isFull()) await compact(turn, overflows);
      const reply = asReply(await ask(turn, question), turn.context.provider.id);
      return journal.add(reply, ...remarksOn(reply));
    } catch (error) {
      if (!(error instanceof ProviderError) || error.reason !== 'context-length') throw error;
    }
  }
  throw new Failure(
    `The conversation does not fit in the model's context, even after ${maxOverflows} tries to compact it. Start a new conversation, or use a model with a larger context.`,
  );
}

function asReply({ parts, usage, cutShort, sawSeq, truncation }: Answer, providerId: string): Reply {
  return {
    kind: 'reply',
    parts,
    providerId,
    sawSeq,
    cutShort,
    truncation,
    tokens: usage ? usage.inputTokens + usage.outputTokens : undefined,
  };
}

/** A turn must not seem to end well when its last reply broke off or never began. */
function remarksOn({ parts, cutShort }: Reply): Notice[] {
  if (cutShort === 'stopped' || cutShort === 'refused' || parts.some((part) => part.type === 'call')) return [];
  if (cutShort === 'length')
    return [{ kind: 'notice', topic: 'reply', text: "The reply was cut off at the model's output limit" }];
  return textOf({ parts }).trim() ? [] : [{ kind: 'notice', topic: 'reply', text: 'The model sent an empty reply' }];
}
