import type { ModelReply } from '@detent/providers';
import { textOf } from '@detent/transcript';

/** A model that declines in words does so at once, and briefly. */
const declines =
  /^\W*(sorry|unfortunately|i(['’]m| am) (sorry|afraid|unable|not able)|i (apologi[sz]e|can(['’]|no)t|won['’]t|will not|must decline))/i;
const longestRefusalChars = 600;

const callAsText = /^\s*<(tool_call|function)\b/;

/** Why a reply cannot stand for the conversation, in words that follow "The summary". Undefined if it can. */
export function flawOf(reply: Pick<ModelReply, 'parts' | 'cutShort'>): string | undefined {
  const text = textOf(reply).trim();
  if (reply.cutShort === 'length') return 'was cut off';
  if (reply.cutShort || (text.length <= longestRefusalChars && declines.test(text))) return 'was refused';
  if (reply.parts.some(({ type }) => type === 'call') || callAsText.test(text)) return 'was a tool call';
  return text === '' ? 'was empty' : undefined;
}
