/** A text without the characters that matching passes over. */
export interface View {
  readonly codes: Uint16Array;
  /** Where each code stands in the text. */
  readonly places: Int32Array;
}

const escapeCode = 0x1b;
const colour = /\[[\d;]{0,24}(?:[mK]|$)/y;

/** What each UTF-16 unit becomes in a view. Zero leaves it out. */
const tableOf = (map: (character: string) => string): Uint16Array =>
  Uint16Array.from({ length: 2 ** 16 }, (_, code) => map(String.fromCharCode(code)).charCodeAt(0) || 0);

let tables: Record<'unwrapped' | 'letters', Uint16Array> | undefined;

/**
 * `unwrapped` lacks only line breaks. `letters` is letters and digits in lower case, which no quoting, wrapping or
 * indenting changes. Neither has terminal colours.
 */
export function viewOf(text: string, kind: 'unwrapped' | 'letters'): View {
  tables ??= {
    unwrapped: tableOf((unit) => (unit === '\n' || unit === '\r' ? '' : unit)),
    letters: tableOf((unit) => (/[\p{L}\p{N}\p{Cs}]/u.test(unit) ? unit.toLowerCase() : '')),
  };
  const table = tables[kind];
  const [codes, places] = [new Uint16Array(text.length), new Int32Array(text.length)];
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit === escapeCode) {
      colour.lastIndex = at + 1;
      at += colour.exec(text)?.[0].length ?? 0;
    } else if (table[unit]) {
      codes[length] = table[unit];
      places[length++] = at;
    }
  }
  return { codes: codes.subarray(0, length), places };
}
