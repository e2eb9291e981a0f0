import type { Anchor } from './finding.ts';

interface Described {
  readonly title: string;
  readonly anchor?: Anchor | null;
}

/** Merging two faults would hide one, so this errs toward keeping both. The peer merges what is worded differently. */
const sharedWords = 0.75;

const fillers = new Set('a an the is are was be in on of to for and it its this that'.split(' '));

export function isSameFault(one: Described, other: Described): boolean {
  const [ours, theirs] = [wordsOf(one.title), wordsOf(other.title)];
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  const isAlike = one.title === other.title || shared / (ours.size + theirs.size - shared) >= sharedWords;
  return isAlike && overlap(one.anchor, other.anchor);
}

function wordsOf(title: string): Set<string> {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return new Set(words.filter((word) => !fillers.has(word)));
}

function overlap(one: Described['anchor'], other: Described['anchor']): boolean {
  if (!one || !other) return !one && !other;
  return one.file === other.file && one.startLine <= other.endLine && other.startLine <= one.endLine;
}
