const spelled: Record<string, string> = { ' ': '␣', '\t': '\\t', '\n': '\\n', '\r': '\\r' };

/** Spaces at either end of a name, and characters that draw nothing or reorder their neighbours. */
const unseen = /(?<=^|\/) +| +(?=$|\/)|[\p{Cc}\p{Bidi_Control}]/gu;

/** A path for the screen, on which " a.txt" would otherwise look like "a.txt". */
export function visiblePath(path: string): string {
  const spell = (character: string): string =>
    spelled[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return path.replace(unseen, (run) => [...run].map(spell).join(''));
}
