import { detectSecrets } from './detect.ts';

const shortest = 8;

export type Mask = (text: string) => string;

/** What to hide of a secret. One of many lines goes piece by piece, so that it is hidden in a diff or a search too. */
export function piecesOf(value: string): string[] {
  // Only what looks like a key's body. Else a made-up key with code in it would hide that code wherever it stood.
  const pieces = value.trim().includes('\n') ? (value.match(/[A-Za-z0-9+/=]{32,}/g) ?? []) : [value.trim()];
  return pieces.filter(({ length }) => length >= shortest);
}

/** It takes one pass over a text, however many pieces there are. */
export function maskOf(pieces: Iterable<string>): Mask {
  const hidden = new Set(pieces);
  if (hidden.size === 0) return (text) => text;
  const openings = new Set([...hidden].map((piece) => piece.slice(0, shortest)));
  const lengths = [...new Set([...hidden].map(({ length }) => length))].sort((one, other) => other - one);

  return (text) => {
    const kept: string[] = [];
    let from = 0;
    for (let at = 0; at < text.length; at = Math.max(at + 1, from)) {
      if (!openings.has(text.slice(at, at + shortest))) continue;
      const length = lengths.find((each) => hidden.has(text.slice(at, at + each)));
      if (!length) continue;
      kept.push(text.slice(from, at));
      from = at + length;
    }
    return [...kept, text.slice(from)].join('[secret]');
  };
}

/** Without what looks like a secret by itself, and without the `known` pieces. */
export async function withoutSecrets(text: string, known: readonly string[] = []): Promise<string> {
  const found = (await detectSecrets(text)).flatMap(({ value }) => piecesOf(value));
  return maskOf([...known, ...found])(text);
}
