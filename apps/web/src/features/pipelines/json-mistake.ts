import { printParseErrorCode, visit } from 'jsonc-parser';

const advice: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'Put names and text in double quotes.',
  PropertyNameExpected: 'Add a name in double quotes, or remove the comma before this.',
  ValueExpected: 'Add a value, or remove the comma before this.',
  ColonExpected: 'Add a colon after the name.',
  CommaExpected: 'Add a comma before this.',
  CloseBraceExpected: 'Add the closing }.',
  CloseBracketExpected: 'Add the closing ].',
  EndOfFileExpected: 'Remove what follows the end of the list.',
  InvalidCommentToken: 'Remove the comment.',
  UnexpectedEndOfString: 'Add the closing quote, and write a line break in a text as \\n.',
  InvalidEscapeCharacter: 'Write a backslash as \\\\.',
};

/** Where a text first stops being JSON, and what to do there. Each browser has its own words for that, or none. */
export function jsonMistake(text: string): string {
  const mistakes: string[] = [];
  const onError = (code: number, _offset: number, _length: number, line: number, column: number): void => {
    mistakes.push(
      `Line ${line + 1}, column ${column + 1}: ${advice[printParseErrorCode(code)] ?? 'Check what is written here.'}`,
    );
  };
  visit(text, { onError }, { disallowComments: true });
  return mistakes[0] ?? 'Check its quotes, commas and brackets.';
}
