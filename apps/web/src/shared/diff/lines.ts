import type { FileDiffMetadata, Hunk, SelectedLineRange } from '@pierre/diffs';

/** Of the file as it is after the change. */
export interface Lines {
  readonly startLine: number;
  readonly endLine: number;
}

type Diff = Pick<FileDiffMetadata, 'hunks'>;

/** Git gives this many unchanged lines around a change, where the file has them. */
const contextLines = 3;

const lastLineOf = ({ additionStart, additionCount }: Hunk): number => additionStart + additionCount - 1;

/** The last of these lines that the diff shows. */
export function lastShown({ hunks }: Diff, { startLine, endLine }: Lines): number | undefined {
  const hunk = hunks.findLast((each) => each.additionStart <= endLine && lastLineOf(each) >= startLine);
  return hunk && Math.min(endLine, lastLineOf(hunk));
}

/** Whether the file is sure to end with its last hunk. */
export function showsEnd({ hunks }: Diff): boolean {
  const last = hunks.at(-1)?.hunkContent.at(-1);
  return last?.type !== 'context' || last.lines < contextLines;
}

/** What was picked, on either side, as lines of the new file. */
export function newLines(diff: Diff, { start, end, side, endSide = side }: SelectedLineRange): Lines {
  const place = (line: number, on: typeof side): number => (on === 'deletions' ? newLineOf(diff, line) : line);
  const ends = [place(start, side), place(end, endSide)];
  return { startLine: Math.min(...ends), endLine: Math.max(...ends) };
}

/** A deleted line has no number in the new file, so it gives the line that took its place. */
function newLineOf({ hunks }: Diff, oldLine: number): number {
  const hunk = hunks.findLast(({ deletionStart }) => deletionStart <= oldLine);
  if (!hunk) return oldLine;
  let [into, line] = [oldLine - hunk.deletionStart, hunk.additionStart];
  for (const part of hunk.hunkContent) {
    const [before, after] = part.type === 'context' ? [part.lines, part.lines] : [part.deletions, part.additions];
    if (into < before) return Math.max(1, Math.min(line + Math.min(into, Math.max(0, after - 1)), lastLineOf(hunk)));
    [into, line] = [into - before, line + after];
  }
  return line + into;
}
