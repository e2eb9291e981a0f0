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
