import { type Filter, masked } from '../output/filters.ts';

/** Replaces secrets with `[secret]`. Whatever shows text knows no more than this of how they are recognised. */
export interface Masker {
  readonly mask: (text: string) => string;
  /** For a text that names a host, and so has lost its capitals. */
  readonly maskHost: (text: string) => string;
  /** For a text that arrives in pieces. */
  readonly stream: () => Filter;
}

export function maskerOf(texts: readonly string[]): Masker {
  const [exact, lowered] = [masked(texts), masked(texts.map((text) => text.toLowerCase()))];
  return { mask: (text) => exact(text, true), maskHost: (text) => lowered(text, true), stream: () => masked(texts) };
}
