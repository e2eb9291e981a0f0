import type { ModelRequest, Usage } from '@detent/providers';
import { type Truncation, textOf } from '@detent/transcript';

/** What English and code take with most tokenizers. */
const usualCharsPerToken = 4;

/** No tokenizer gets by with less than this share of the usual count. */
const leastShare = 0.5;

/** A count that sits on a context size is no coincidence, so it takes less of a gap. */
const leastShareAtContextSize = 0.75;

/**
 * Some servers, such as Ollama, cut a prompt to their context size without an error. All that shows it is their count
 * of its tokens, cached ones included. A server that counts nothing raises no alarm.
 */
export function truncationOf(
  request: Pick<ModelRequest, 'system' | 'tools' | 'dialogue'>,
  usage: Usage | null,
): Truncation | undefined {
  const countedTokens = usage?.inputTokens;
  if (!countedTokens) return undefined;
  const share = isContextSize(countedTokens) ? leastShareAtContextSize : leastShare;
  const sentTokens = Math.round(textsOf(request).reduce((sum, text) => sum + weightOf(text), 0) / usualCharsPerToken);
  return countedTokens < sentTokens * share ? { countedTokens, sentTokens } : undefined;
}

/** Servers keep a few tokens free for the reply. */
function isContextSize(tokens: number): boolean {
  return 2 ** Math.ceil(Math.log2(tokens)) - tokens <= 8;
}

/** Without reasoning and images, which providers drop or count in ways of their own. */
function textsOf({ system, tools, dialogue }: Parameters<typeof truncationOf>[0]): string[] {
  return [
    system,
    ...tools.map(({ description, jsonSchema }) => description + JSON.stringify(jsonSchema)),
    ...dialogue.flatMap((said) =>
      said.from === 'user' ? said.text : [textOf(said.reply), ...said.results.map(({ text }) => text)],
    ),
  ];
}

/** A run of spaces or dashes is about one token however long it is, and a CJK character is most of one. */
function weightOf(text: string): number {
  const collapsed = text.replace(/([\s=*#/_.~+-])\1{4,}/g, '$1$1$1$1');
  return collapsed.length + (text.match(/[\u3040-\u9fff\uac00-\ud7af]/g)?.length ?? 0);
}
