/** Changes text that arrives in pieces. It holds back an ending that the next piece could complete. */
export type Filter = (piece: string, isLast: boolean) => string;

// ECMA-48: a control sequence, a command string such as a link or a title, and a short escape.
const sequenceStart = String.raw`\[[0-?]{0,64}[ -/]{0,8}`;
const stringStart = String.raw`\][^\x07\x1b\n]{0,2048}`;
const shortStart = '[ -/]{0,8}';
const escapes = new RegExp(
  String.raw`\x1b(?:${sequenceStart}[@-~]|${stringStart}(?:\x07|\x1b\\)|${shortStart}[0-~])`,
  'g',
);
const unfinishedEscape = new RegExp(String.raw`\x1b(?:${sequenceStart}|${stringStart}\x1b?|${shortStart})$`);
const controls = /[^\P{Cc}\t\n\r]/gu;

/** Removes terminal escapes and control characters. */
export function plainText(): Filter {
  let held = '';
  return (piece, isLast) => {
    const text = held + piece;
    held = isLast ? '' : (unfinishedEscape.exec(text)?.[0] ?? '');
    return text
      .slice(0, text.length - held.length)
      .replace(escapes, '')
      .replace(controls, '');
  };
}

/** Goes after `plainText`, so that a secret is found even where `grep --color` has painted a part of it. */
export function masked(values: readonly string[]): Filter {
  // A value is often stored with a line end that it is not printed with.
  const secrets = values.map((value) => plainText()(value, true).trim()).filter((secret) => secret !== '');
  if (secrets.length === 0) return (piece) => piece;
  const longestFirst = secrets.toSorted((a, b) => b.length - a.length);
  const anySecret = new RegExp(longestFirst.map((secret) => secret.replace(/[^\w\s]/g, escapeUnit)).join('|'), 'g');

  let held = '';
  return (piece, isLast) => {
    const text = held + piece;
    const undecidedFrom = (from: number): number =>
      isLast ? text.length : Math.min(...secrets.map((secret) => unfinishedAt(text, secret, from)));
    let shown = '';
    let done = 0;
    let undecided = undecidedFrom(0);
    for (const match of text.matchAll(anySecret)) {
      if (match.index >= undecided) break;
      shown += `${text.slice(done, match.index)}[secret]`;
      done = match.index + match[0].length;
      if (done > undecided) undecided = undecidedFrom(done);
    }
    held = text.slice(undecided);
    return shown + text.slice(done, undecided);
  };
}

function escapeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Where the text's ending starts to spell the secret, or else the text's length. */
function unfinishedAt(text: string, secret: string, from: number): number {
  let at = Math.max(from, text.length - secret.length + 1);
  while (!secret.startsWith(text.slice(at))) at++;
  return at;
}
