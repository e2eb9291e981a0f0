import type { FilePatch, Hunk } from '@detent/git';

/** Unchanged lines that a reviewer gets on each side of a change. */
export const contextLines = 8;

interface Line {
  readonly sign: string;
  /** In the file after the change. A removed line has none. */
  readonly number?: number;
  readonly text: string;
}

export interface DiffPart {
  readonly text: string;
  readonly paths: string[];
}

export function numberedLines({ lines, newStart }: Hunk): Line[] {
  let next = newStart;
  return lines.map((line) => ({
    sign: line.charAt(0),
    number: line.startsWith('-') ? undefined : next++,
    text: line.slice(1).replace(/\r$/, ''),
  }));
}

/** A file's changes as a reviewer reads them: with the line numbers that its findings need. */
export function fileText({ hunks }: FilePatch): string {
  const render = ({ sign, number, text }: Line): string => `${String(number ?? '').padStart(5)} ${sign}${text}`;
  return hunks.map((hunk) => numberedLines(hunk).map(render).join('\n')).join('\n    ⋮\n');
}

/**
 * Splits a diff into parts of about `size` characters, and leaves nothing out. A file is split only if no part could
 * hold it, and a line likewise. There is always a first part, if only an empty one.
 */
export function splitDiff(files: readonly (FilePatch & { text: string })[], size: number): DiffPart[] {
  const parts: DiffPart[] = [];
  let part: DiffPart = { text: '', paths: [] };
  for (const { path, oldPath, status, text } of files) {
    const pieces = cut(text, size);
    for (const [at, piece] of pieces.entries()) {
      const what = oldPath ? `renamed from ${JSON.stringify(oldPath)}` : status;
      const place = pieces.length > 1 ? `, piece ${at + 1} of ${pieces.length}` : '';
      const section = `=== ${JSON.stringify(path)} (${what}${place})\n${piece}\n\n`;
      if (part.text && part.text.length + section.length > size) {
        parts.push(part);
        part = { text: '', paths: [] };
      }
      part = { text: part.text + section, paths: [...part.paths, path] };
    }
  }
  return [...parts, part];
}

function cut(text: string, size: number): string[] {
  const pieces: string[] = [];
  let rest = text;
  while (rest.length > size) {
    const afterLine = rest.slice(0, size).lastIndexOf('\n') + 1;
    // Never between the halves of a surrogate pair.
    const end = afterLine || (rest.slice(size - 1, size + 1).match(/^.$/su) ? size - 1 : size);
    pieces.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return [...pieces, rest];
}
