import { setTimeout as sleep } from 'node:timers/promises';
import { type ModelReply, type ModelRequest, newCallId } from '@detent/providers';
import { nextMove } from '@detent/tour';

/** The tour's model. It stands where a provider would, and writes at a pace that people can follow. */
export async function scriptedReply(request: ModelRequest, wordMs: number): Promise<ModelReply> {
  const { text, calls } = nextMove(request);
  let written = '';
  for (const word of text.split(/(?<= )/)) {
    if (request.signal.aborted) return { parts: [{ type: 'text', text: written }], usage: null, cutShort: 'stopped' };
    written += word;
    request.onText?.(word);
    await sleep(wordMs);
  }
  return {
    parts: [{ type: 'text', text }, ...calls.map((call) => ({ type: 'call', id: newCallId(), ...call }) as const)],
    usage: { inputTokens: 0, outputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0 },
  };
}
