import { diffWordsWithSpace } from 'diff';
import type { ReactNode } from 'react';

/** Past this many edits, a text reads better as rewritten, and comparing it would be slow. */
const maxEditLength = 400;

/** One text, with the words that went struck out and those that came marked. */
export function TextChange({ before, after }: { before: string; after: string }): ReactNode {
  const parts = diffWordsWithSpace(before, after, { maxEditLength }) ?? [];
  const kept = parts.filter(({ added, removed }) => !added && !removed).map(({ value }) => value);
  // Two texts with little in common share only spaces and small words, which would shred both.
  if (kept.join('').length < Math.min(before.length, after.length) / 2) {
    return (
      <>
        <Removed text={before} />
        {'\n'}
        <Added text={after} />
      </>
    );
  }
  return parts.map(({ added, removed, value }, at) => {
    const Mark = added ? Added : removed && Removed;
    return Mark ? <Mark key={at} text={value} /> : value;
  });
}

function Removed({ text }: { text: string }): ReactNode {
  return <del className="rounded-sm bg-bad/8 text-bad">{text}</del>;
}

function Added({ text }: { text: string }): ReactNode {
  return <ins className="rounded-sm bg-good/8 text-good underline decoration-good/40 underline-offset-2">{text}</ins>;
}
