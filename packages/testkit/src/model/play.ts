import { type ServerResponse, STATUS_CODES } from 'node:http';
import type { Format, ParsedRequest } from './format.ts';
import type { Answer, Failure, Quirk } from './steps.ts';

export const charactersPerToken = 4;

export function refuse(response: ServerResponse, format: Format, failure: Failure): void {
  response.writeHead(failure.status, { 'content-type': 'application/json', ...failure.headers });
  response.end(JSON.stringify(format.errorBody(worded(failure))));
}

/** Sends an answer, in as few writes as it allows. */
export async function play(
  response: ServerResponse,
  answer: Answer,
  { format, reading, inputTokens }: { format: Format; reading: ParsedRequest; inputTokens: number },
): Promise<void> {
  const { parts, ending, failure, hold } = answer;
  if (failure && parts.length === 0) {
    await hold?.();
    return refuse(response, format, failure);
  }

  const has = (quirk: Quirk): boolean => answer.quirks?.includes(quirk) ?? false;
  const characters = parts.reduce((sum, part) => sum + (part.type === 'call' ? part.arguments : part.text).length, 0);
  const outputTokens = Math.ceil(characters / charactersPerToken);
  const usage = { inputTokens, outputTokens, cacheReadTokens: 0, cacheWriteTokens: 0, ...answer.usage };
  const events = reading.write({ parts, usage, has, cutOff: ending === 'length', declined: ending === 'refusal' });

  const finishes = !failure && (ending === undefined || ending === 'length' || ending === 'refusal');
  const pieces = [
    events.opening,
    ...events.parts.map(({ body, end }, index) => (finishes || index < parts.length - 1 ? body + end : body)),
    finishes ? events.closing : '',
  ].map((piece) => (has('keep-alives') ? `: keep-alive\n\n${piece}` : piece));

  response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-cache' });
  if (hold) {
    const firstCall = parts.findIndex(({ type }) => type === 'call');
    response.write(pieces.splice(0, 1 + (firstCall < 0 ? parts.length : firstCall)).join(''));
    await hold();
  }
  const rest = pieces.join('') + (failure ? format.errorEvent(worded(failure)) : '');
  if (ending === 'stall') response.write(rest);
  else if (ending === 'drop') response.write(rest, () => response.destroy());
  else response.end(rest);
}

function worded(failure: Failure): Failure {
  return { ...failure, message: failure.message ?? STATUS_CODES[failure.status] ?? 'Overloaded' };
}
