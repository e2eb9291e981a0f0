import { isUtf8 } from 'node:buffer';
import { maxFileMegabytes, placeholder } from '@detent/executor';
import type { InputOf } from '@detent/tools';
import { Failure } from '../failure.ts';
import { occurrences } from './occurrences.ts';

type Edit = Omit<InputOf<'edit_file'>, 'path'>;

/** A string that is built by adding keeps each piece apart, at dozens of bytes each. So it is copied out this often. */
const chunkLength = 2 ** 14;
/** They take about a second, during which the worker does nothing else. */
const maxMatches = 5_000_000;

/**
 * Changes the bytes that an edit names, and no others. The work is done on one character per byte, so any encoding
 * survives. Line ends match in either form, and new ones take the form of the line that they land on.
 */
export function replaceText(file: Buffer, { oldText, newText, replaceAll }: Edit): { bytes: Buffer; count: number } {
  if (file.subarray(0, 8000).includes(0))
    throw new Failure('The file is binary or UTF-16, not UTF-8, so it cannot be edited as text.');
  if (!isUtf8(file) && /\P{ASCII}/u.test(oldText + newText)) {
    throw new Failure(
      'The file is not UTF-8, so oldText and newText can hold only ASCII. Edit around the other characters.',
    );
  }
  const content = file.toString('latin1');
  const [wanted, replacement] = [asBytes(oldText), asBytes(newText)];
  if (wanted === replacement) throw new Failure('oldText and newText are the same, so there is nothing to change.');

  const plain = content.replaceAll('\r\n', '\n');
  // What both texts start and end with is context, and keeps its own line ends.
  const head = sharedLength(wanted, replacement, (text, at) => text[at]);
  const tail = sharedLength(wanted.slice(head), replacement.slice(head), (text, at) => text.at(-1 - at));
  const inserted = replacement.slice(head, replacement.length - tail);
  const insertedWithCrlf = inserted.replaceAll('\n', '\r\n');

  const positionOf = positionsIn(content);
  const lineEndAt = lineEndsIn(content);
  const chunks: Buffer[] = [];
  let pending = '';
  let size = 0;
  let done = 0;
  let count = 0;
  for (const start of occurrences(plain, wanted, { overlapping: !replaceAll })) {
    if (++count > maxMatches) {
      const limit = maxMatches.toLocaleString('en');
      throw new Failure(
        `oldText matches more than ${limit} times, so nothing was changed. Use a command, such as sed.`,
      );
    }
    if (count > 1 && !replaceAll) continue;
    const from = positionOf(start + head);
    const piece = content.slice(done, from) + (lineEndAt(from) === '\n' ? inserted : insertedWithCrlf);
    done = positionOf(start + wanted.length - tail);
    size += piece.length;
    if (size + content.length - done > maxFileMegabytes * 2 ** 20)
      throw new Failure(`The edit would make the file larger than ${maxFileMegabytes} MB, so nothing was changed.`);
    pending += piece;
    if (pending.length < chunkLength) continue;
    chunks.push(Buffer.from(pending, 'latin1'));
    pending = '';
  }
  if (count === 0) throw new Failure(`oldText matches 0 times, so nothing was changed. ${hint(plain, wanted)}`);
  if (count > 1 && !replaceAll) {
    throw new Failure(
      `oldText matches ${count} times, so nothing was changed. Add neighbouring lines to make it unique, or set replaceAll.`,
    );
  }
  return { bytes: Buffer.concat([...chunks, Buffer.from(pending, 'latin1'), file.subarray(done)]), count };
}

function asBytes(text: string): string {
  return Buffer.from(text.replaceAll('\r\n', '\n')).toString('latin1');
}

function sharedLength(one: string, other: string, pick: (text: string, at: number) => string | undefined): number {
  let length = 0;
  while (length < one.length && pick(one, length) === pick(other, length)) length++;
  return length;
}

/** Turns rising positions in the text without carriage returns into positions in `content`. */
function positionsIn(content: string): (plainPosition: number) => number {
  let plain = 0;
  let real = 0;
  return (plainPosition) => {
    for (; plain < plainPosition; plain++) real += content.startsWith('\r\n', real) ? 2 : 1;
    return real;
  };
}

/** Gives the line end for rising positions. A last line that has none takes that of the line before. */
function lineEndsIn(content: string): (position: number) => string {
  const last = content.lastIndexOf('\n');
  let end = content.indexOf('\n');
  return (position) => {
    if (position > end) end = position > last ? last : content.indexOf('\n', position);
    return content[end - 1] === '\r' ? '\r\n' : '\n';
  };
}

function hint(plain: string, wanted: string): string {
  if (wanted.includes(placeholder))
    return `${placeholder} stands for a value that is hidden from you. Edit the text before it or after it.`;
  const squeeze = (text: string): string => text.replace(/\s+/g, '');
  const [start] = occurrences(squeeze(plain), squeeze(wanted), { overlapping: false });
  return start !== undefined
    ? 'It is there with other whitespace: copy the tabs, spaces and line breaks exactly.'
    : 'Read the file again, and copy the text exactly, without line numbers.';
}
