import { randomUUID } from 'node:crypto';
import { surfacePrefix } from '@detent/modes';
import { type AnthropicMessage, anthropicMessages, type ModelRequest } from '@detent/providers';

/**
 * A request as Claude Code takes it: a session file to resume, and the message that follows. The file is written
 * afresh from the log, so any worker can go on with a conversation, whatever ran its earlier turns.
 */
export function historyOf(request: ModelRequest): { session: string; next: AnthropicMessage } {
  const messages = anthropicMessages(request, (name) => `${surfacePrefix}${name}`.slice(0, 64));
  const last = messages.at(-1);
  // It takes no results as input, so after a wait they end the file, and a word follows them.
  const isUserText = last?.content.every(({ type }) => type !== 'tool_result');
  const next =
    last && isUserText
      ? last
      : { role: 'user' as const, content: [{ type: 'text' as const, text: '[Detent] Go on.' }] };
  const sessionId = randomUUID();
  const earlier = (isUserText ? messages.slice(0, -1) : messages).map((message) => ({ uuid: randomUUID(), message }));
  const lines = earlier.map(({ uuid, message }, at) => ({
    type: message.role,
    uuid,
    parentUuid: earlier[at - 1]?.uuid ?? null,
    sessionId,
    timestamp: new Date().toISOString(),
    message:
      message.role === 'user'
        ? message
        : { ...message, id: `msg_${uuid}`, type: 'message', model: request.provider.model },
  }));
  return { session: lines.map((line) => `${JSON.stringify(line)}\n`).join(''), next };
}
