import { hash } from 'node:crypto';
import type { DiffRange, Exemption } from '@detent/db';
import { type FilePatch, isPointer } from '@detent/git';
import type { Mask } from '../secrets/mask.ts';
import { type FileText, fileText, headingOf, partText, splitDiff } from './diff-text.ts';

/** A larger file with a NUL byte is most likely of an unknown binary format, and not worth a reviewer's tokens. */
const maxCharsWithNul = 250_000;

/** What git says of the diff from a commit to the round's head. */
export interface Changes {
  readonly from: string;
  readonly files: readonly FilePatch[];
  readonly copies: ReadonlyMap<string, string>;
}

export interface ReadableDiff {
  /** There is always a first, if only one without paths. */
  readonly ranges: DiffRange[];
  /** Files that are not exempt, and cannot be read either. */
  readonly illegible: string[];
}

export function rangesOf(changes: Changes, exempt: readonly Exemption[], size: number, mask: Mask): ReadableDiff {
  const { texts, illegible } = textsOf(changes, exempt, mask);
  const ranges = splitDiff(texts, size).map(({ text, paths, skip }) => {
    const own = new Set(paths);
    const ownExempt = exempt.filter(({ path }) => own.has(path));
    return { from: changes.from, paths, size, skip, exempt: ownExempt, digest: hash('sha256', text) };
  });
  return { ranges, illegible };
}

/** Undefined unless it is the very text that the range was made from. */
export function renderRange(changes: Changes, range: DiffRange, mask: Mask): string | undefined {
  const { paths, size, skip, exempt, digest } = range;
  const own = new Set(paths);
  const { texts } = textsOf({ ...changes, files: changes.files.filter(({ path }) => own.has(path)) }, exempt, mask);
  const text = partText(texts, size, skip, paths.length);
  return hash('sha256', text) === digest ? text : undefined;
}

function textsOf(
  { files, copies }: Changes,
  exempt: readonly Exemption[],
  mask: Mask,
): { texts: FileText[]; illegible: string[] } {
  const exemptions = new Map(exempt.map(({ path, why }) => [path, why]));
  const texts: FileText[] = [];
  const illegible: string[] = [];
  for (const file of files) {
    const { path } = file;
    const why = exemptions.get(path);
    // An exemption is of a file's content, not of its becoming executable or a link.
    if (why === 'ignored' || (why && !file.modes)) continue;
    const heading = headingOf(file, copies.get(path));
    if (why) {
      texts.push({ path, heading: `${heading}, content exempt (${why})`, text: '' });
      continue;
    }
    const text = fileText(file);
    const isLegible = (!file.binary || isPointer(file)) && !(file.hasNul && text.length > maxCharsWithNul);
    if (isLegible || file.status === 'deleted') texts.push({ path, heading, text: isLegible ? mask(text) : '' });
    else illegible.push(path);
  }
  return { texts, illegible };
}
