import { Dictionary } from './dictionary.ts';
import { viewOf } from './view.ts';

const wordStart = /(?:^|[^\p{L}\p{N}_]|\\[nrt]|%[\dA-F]{2}|\[[\d;]*[mK]|\s-[a-z])$/u;
const wordEnd = /^(?![\p{L}\p{N}_])/u;

/** What must stand before and after a text for it to count. The more it is like a plain word, the more is asked. */
const placements = {
  anywhere: [/$/, /^/],
  word: [wordStart, wordEnd],
  /** As a setting's value or at the end of a line, but not as a name in code or a word in a sentence. */
  value: [/(?:^|[\s"'`=:>]|CDATA\[)$/, /^(?:[ \t]*(?:[\r\n]|$)|["'`](?!\s*:)|[@&]|<\/|]]>)/],
  /** By itself on a line, as `cut` and `grep -o` print it. */
  alone: [/(?:^|[\r\n])["']?$/, /^["']?(?:[\r\n]|$)/],
} as const;

export type Placement = keyof typeof placements;

const lookAround = 16;
/** A longer text is found by its pieces. */
export const maxLiteralLength = 160;
/** At the end of a line, fewer characters than this are not held back, or live output would always lag. */
const minHeldAtLineEnd = 4;

export interface Found {
  /** 1 for each character that belongs to a secret. */
  readonly marks: Uint8Array;
  /** From here on, more text could change the marks. */
  readonly undecided: number;
}

/** Finds texts and pieces of texts, in time that is linear in what it searches. */
export class Finder {
  readonly #literals: Dictionary;
  readonly #pieces: Dictionary;
  readonly #rules = new Map<number, { placement: Placement; shown: number }[]>();

  constructor(secretsLength: number) {
    this.#literals = new Dictionary(secretsLength * 16);
    this.#pieces = new Dictionary(secretsLength * 64);
  }

  /** Finds `text` as it is, also across line breaks. With `before`, only where it follows that. */
  addLiteral(text: string, placement: Placement, before = ''): void {
    if (text.length > maxLiteralLength) return;
    const { codes } = viewOf(before + text, 'unwrapped');
    const key = this.#literals.add(codes, 0, codes.length);
    const [rules, shown] = [this.#rules.get(key) ?? [], before.length];
    if (!rules.some((rule) => rule.placement === placement && rule.shown === shown))
      this.#rules.set(key, [...rules, { placement, shown }]);
  }

  /** Finds any `length` letters and digits in a row of `text`, whatever their case and whatever stands between them. */
  addPieces(
    text: string,
    length: number,
    { stride = 1, only }: { stride?: number; only?: (piece: string) => boolean } = {},
  ): void {
    const { codes, places } = viewOf(text, 'letters');
    const last = codes.length - length;
    for (let next = 0; last >= 0 && next < last + stride; next += stride) {
      const start = Math.min(next, last);
      if (isMonotonous(codes, start, start + length)) continue;
      if (only && !only(text.slice(places[start], (places[start + length - 1] as number) + 1))) continue;
      this.#pieces.add(codes, start, start + length);
    }
  }

  find(text: string): Found {
    const marks = new Uint8Array(text.length);
    const undecided = Math.min(this.#markLiterals(text, marks), this.#markPieces(text, marks));
    return { marks, undecided };
  }

  #markLiterals(text: string, marks: Uint8Array): number {
    const { codes, places } = viewOf(text, 'unwrapped');
    let undecided = text.length;
    const unfinished = this.#literals.scan(codes, (start, end, key) => {
      const [from, to] = [places[start] as number, (places[end - 1] as number) + 1];
      const [before, after] = [text.slice(Math.max(0, from - lookAround), from), text.slice(to, to + lookAround)];
      if (after.length < lookAround && !/[\r\n]/.test(after)) undecided = Math.min(undecided, from);
      for (const { placement, shown } of this.#rules.get(key) ?? []) {
        const [opening, closing] = placements[placement];
        if (opening.test(before) && closing.test(after)) mark(text, marks, places, start + shown, end);
      }
    });
    return Math.min(undecided, placeToHold(text, places, unfinished, codes.length));
  }

  #markPieces(text: string, marks: Uint8Array): number {
    const { codes, places } = viewOf(text, 'letters');
    let done = 0;
    const unfinished = this.#pieces.scan(codes, (start, end) => {
      mark(text, marks, places, Math.max(start, done - 1), end);
      done = Math.max(done, end);
    });
    return placeToHold(text, places, unfinished, codes.length);
  }
}

/** Line breaks stay, with the signs around them, so that line numbers and a diff's columns remain true. */
function mark(text: string, marks: Uint8Array, places: Int32Array, start: number, end: number): void {
  for (let at = start; at < end; at++) {
    const place = places[at] as number;
    const gap = at > start ? (places[at - 1] as number) + 1 : place;
    if (gap < place && !/[\r\n]/.test(text.slice(gap, place))) marks.fill(1, gap, place);
    marks[place] = 1;
  }
}

function placeToHold(text: string, places: Int32Array, unfinished: number, length: number): number {
  const least = text.endsWith('\n') || text.endsWith('\r') ? minHeldAtLineEnd : 1;
  return length - unfinished >= least ? (places[unfinished] as number) : text.length;
}

/** Padding such as `00000000` or `xxxxxxxx` is in many texts. */
function isMonotonous(codes: Uint16Array, start: number, end: number): boolean {
  let repeats = 0;
  for (let at = start + 2; at < end; at++) if (codes[at] === codes[at - 2]) repeats++;
  return repeats > (end - start) * 0.6;
}
