import type { ReactNode } from 'react';

/** Of the file as it is after the change. */
export interface Lines {
  readonly startLine: number;
  readonly endLine: number;
}

/** Stands under its lines, or above the diff if that does not show them. */
export interface Note extends Lines {
  readonly key: string;
  /** `isApart` from its lines, it has to show them itself. */
  readonly content: (isApart: boolean) => ReactNode;
}

export interface PatchProps {
  readonly text: string;
  /** These two are for the diff of one file. */
  readonly notes?: readonly Note[];
  readonly onPickLines?: (lines: Lines) => void;
}

export function Notes({ notes = [], inline }: Pick<PatchProps, 'notes'> & { inline?: boolean }): ReactNode {
  if (notes.length === 0) return null;
  return (
    <div className="grid grid-cols-1 gap-2 whitespace-normal bg-sunken p-2 font-sans text-base text-ink">
      {notes.map(({ key, content }) => (
        <div key={key}>{content(!inline)}</div>
      ))}
    </div>
  );
}
