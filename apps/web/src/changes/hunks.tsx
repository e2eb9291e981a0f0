import type { FileDiffMetadata, Hunk, SelectedLineRange } from '@pierre/diffs';
import { FileDiff, WorkerPoolContext } from '@pierre/diffs/react';
import { getOrCreateWorkerPoolSingleton } from '@pierre/diffs/worker';
import { type CSSProperties, type ReactNode, useMemo, useState } from 'react';
import { type Lines, type Note, Notes, type PatchProps } from './notes.tsx';

const options = {
  theme: { light: 'github-light-high-contrast', dark: 'github-dark-high-contrast' },
  diffStyle: 'unified',
  diffIndicators: 'classic',
  hunkSeparators: 'line-info-basic',
  overflow: 'wrap',
  disableFileHeader: true,
  // The light theme's grey for comments is too pale on a changed line.
  unsafeCSS:
    '[style*="light:#66707B"] { --diffs-token-light: color-mix(in srgb, var(--color-muted) 70%, var(--color-ink)) !important }',
} as const;

/** Highlights away from the page's thread, so that scrolling never waits for it. */
const highlighter = getOrCreateWorkerPoolSingleton({
  poolOptions: {
    poolSize: 1,
    workerFactory: () => new Worker(new URL('@pierre/diffs/worker/worker.js', import.meta.url)),
  },
  highlighterOptions: { theme: options.theme },
});

const look: CSSProperties & Record<`--diffs-${string}`, string> = {
  '--diffs-font-family': 'var(--font-mono)',
  '--diffs-header-font-family': 'var(--font-sans)',
  '--diffs-font-size': 'var(--text-xs)',
  '--diffs-font-features': '"calt" 0',
  '--diffs-gap-block': '0px',
  '--diffs-bg': 'var(--color-surface)',
  '--diffs-bg-separator-override': 'color-mix(in srgb, var(--color-ink) 4%, var(--color-surface))',
  '--diffs-fg-number-override': 'var(--color-muted)',
  '--diffs-addition-color-override': 'var(--color-good)',
  '--diffs-deletion-color-override': 'var(--color-bad)',
  '--diffs-bg-addition-emphasis-override': 'color-mix(in srgb, var(--color-good) 12%, transparent)',
  '--diffs-bg-deletion-emphasis-override': 'color-mix(in srgb, var(--color-bad) 12%, transparent)',
};

export function Hunks({ file, notes, onPickLines }: Omit<PatchProps, 'text'> & { file: FileDiffMetadata }): ReactNode {
  const endOf = (note: Note): number | undefined => lastShown(file, note);
  // The diff is drawn again whenever these change, so they depend on the lines alone.
  const ends = [...new Set(notes?.map(endOf))].join();
  const annotations = useMemo(
    () => (ends ? ends.split(',').map((line) => ({ side: 'additions', lineNumber: Number(line) }) as const) : []),
    [ends],
  );
  const [dragged, setDragged] = useState<SelectedLineRange | null>(null);
  const withPicking = useMemo(
    () =>
      onPickLines && file.type !== 'deleted'
        ? {
            ...options,
            enableGutterUtility: true,
            onLineEnter: namePicker,
            onLineSelectionStart: setDragged,
            onLineSelectionChange: setDragged,
            onLineSelectionEnd: () => setDragged(null),
            onGutterUtilityClick: (range: SelectedLineRange) => onPickLines(newLines(file, range)),
          }
        : options,
    [file, onPickLines],
  );
  return (
    <WorkerPoolContext value={highlighter}>
      <FileDiff
        fileDiff={file}
        options={withPicking}
        style={look}
        selectedLines={dragged}
        lineAnnotations={annotations}
        renderAnnotation={({ lineNumber }) => (
          <Notes inline notes={notes?.filter((note) => endOf(note) === lineNumber)} />
        )}
      />
    </WorkerPoolContext>
  );
}

/** The library leaves its button without a name. */
function namePicker({ numberElement }: { numberElement: HTMLElement }): void {
  numberElement.querySelector('button')?.setAttribute('aria-label', 'Add a finding here');
}

const lastLineOf = ({ additionStart, additionCount }: Hunk): number => additionStart + additionCount - 1;

/** The last of these lines that the diff shows. */
export function lastShown({ hunks }: FileDiffMetadata, { startLine, endLine }: Lines): number | undefined {
  const hunk = hunks.findLast((each) => each.additionStart <= endLine && lastLineOf(each) >= startLine);
  return hunk && Math.min(endLine, lastLineOf(hunk));
}

/** A deleted line has no number in the new file, so it gives the line at its place in the hunk. */
function newLines({ hunks }: FileDiffMetadata, { start, end, side, endSide = side }: SelectedLineRange): Lines {
  const place = (line: number, on: typeof side): number => {
    const hunk = on === 'deletions' && hunks.findLast(({ deletionStart }) => deletionStart <= line);
    return hunk ? Math.max(1, Math.min(hunk.additionStart + line - hunk.deletionStart, lastLineOf(hunk))) : line;
  };
  const ends = [place(start, side), place(end, endSide)];
  return { startLine: Math.min(...ends), endLine: Math.max(...ends) };
}
