import type { ReactNode } from 'react';

export function TextChange({ before, after }: { before: string; after: string }): ReactNode {
  return (
    <>
      <del className="block rounded-sm bg-bad/8 text-bad">{before}</del>
      <ins className="block rounded-sm bg-good/8 text-good no-underline">{after}</ins>
    </>
  );
}
