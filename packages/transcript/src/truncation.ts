import type { Truncation } from './entries.ts';

/** `loss` completes the sentence, as in "so the reviewer missed part of the request". */
export function describeTruncation({ countedTokens, sentTokens }: Truncation, loss: string): string {
  const counted = countedTokens.toLocaleString('en');
  const sent = Number(sentTokens.toPrecision(2)).toLocaleString('en');
  return (
    `The model’s server seems to have a context size of ${counted} tokens: it counted that many of the about ${sent} that it was sent, so ${loss}. ` +
    'Raise the context size on the server, and enter it in the provider’s settings.'
  );
}
