import type { Utterance } from '@detent/transcript';

/** Errs on the high side: English and code take about four bytes a token. */
export const bytesPerToken = 3;

const tokensPerImage = 1600;

function tokensOf(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / bytesPerToken);
}

/** The size of a request: what the provider last reported, and an estimate of all that came after. */
export function estimateTokens(preamble: () => string, dialogue: readonly Utterance[]): number {
  let tokens = 0;
  for (const utterance of dialogue.toReversed()) {
    if (utterance.from === 'user') {
      tokens += tokensOf(utterance.text) + (utterance.images?.length ?? 0) * tokensPerImage;
      continue;
    }
    for (const result of utterance.results) tokens += tokensOf(result.text);
    if (utterance.reply.tokens) return tokens + utterance.reply.tokens;
    tokens += tokensOf(JSON.stringify(utterance.reply.parts));
  }
  return tokens + tokensOf(preamble());
}
