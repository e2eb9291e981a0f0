import type { ReactNode } from 'react';
import type { Lines } from './lines.ts';

/** Stands under its lines, or above the diff if that does not show them. */
export interface Note extends Lines {
  readonly key: string;
  /** `isApart` from its lines, it has to show them itself. */
  readonly content: (isApart: boolean) => ReactNode;
}

export interface PatchProps {
  readonly text: string;
  readonly sideBySide?: boolean;
  /** Names even a single file, where nothing around the diff does. */
  readonly named?: boolean;
  /** The rest is for the diff of one file. With its whole text, the unchanged lines can be unfolded. */
  readonly loadSides?: () => Promise<{ before: string; after: string }>;
  readonly notes?: readonly Note[];
  /** The lines of the note that the reader last went to. A new object each time. */
  readonly sought?: Lines;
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
