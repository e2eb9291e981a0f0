import { type FileDiffMetadata, i18n, type SelectedLineRange, VirtualizedFileDiff } from '@pierre/diffs';
import { FileDiff, type FileDiffOptions, WorkerPoolContext } from '@pierre/diffs/react';
import { getOrCreateWorkerPoolSingleton } from '@pierre/diffs/worker';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { enableUnfolders, namePicker } from './diff-buttons.ts';
import { DiffFrame } from './diff-frame.tsx';
import { diffStyle, innerStyles, nothingAfter, theme } from './diff-theme.ts';
import { lastShown, newLines, showsEnd } from './lines.ts';
import { type Note, Notes, type PatchProps } from './notes.tsx';

/** Highlights away from the page's thread, so that scrolling never waits for it. */
const highlighter = getOrCreateWorkerPoolSingleton({
  poolOptions: {
    poolSize: 1,
    workerFactory: () => new Worker(new URL('@pierre/diffs/worker/worker.js', import.meta.url)),
  },
  highlighterOptions: { theme },
});

i18n.set({
  messages: {
    unmodifiedLines: '{count, plural, one {# unchanged line} other {# unchanged lines}}',
    unknownUnmodifiedLines: 'The rest is unchanged',
    expandAll: 'Show all',
  },
});

/** Past any of these, a diff scrolls in a frame of its own, in which only the lines in view are drawn. */
const maxOnPage = { lines: 3000, characters: 200_000, lineLength: 10_000 };
/** A longer file would keep the highlighter from all the others for many seconds. */
const maxHighlightedLines = 5000;

function isLong({ additionLines, deletionLines }: FileDiffMetadata): boolean {
  const lengths = [...additionLines, ...deletionLines].map(({ length }) => length);
  return (
    lengths.length > maxOnPage.lines ||
    lengths.some((length) => length > maxOnPage.lineLength) ||
    lengths.reduce((sum, length) => sum + length, 0) > maxOnPage.characters
  );
}

type HunksProps = Omit<PatchProps, 'text'> & { readonly file: FileDiffMetadata };

export function Hunks({ file, sideBySide, loadSides, notes, sought, onPickLines }: HunksProps): ReactNode {
  const endOf = (note: Note): number | undefined => lastShown(file, note);
  // The diff is drawn again whenever these change, so they depend on the lines alone.
  const ends = [...new Set(notes?.map(endOf))].join();
  const annotations = useMemo(
    () => (ends ? ends.split(',').map((line) => ({ side: 'additions', lineNumber: Number(line) }) as const) : []),
    [ends],
  );
  const [dragged, setDragged] = useState<SelectedLineRange | null>(null);
  const isFramed = useMemo(() => isLong(file), [file]);
  const [framed, setFramed] = useState<VirtualizedFileDiff<undefined, undefined>>();
  useEffect(() => {
    const line = sought && lastShown(file, sought);
    if (line) framed?.scrollToLine(line, 'center', () => undefined);
  }, [framed, file, sought]);
  const options = useMemo(
    (): FileDiffOptions<undefined, undefined> => ({
      theme,
      diffStyle: sideBySide ? 'split' : 'unified',
      diffIndicators: 'classic',
      hunkSeparators: 'line-info-basic',
      overflow: 'wrap',
      disableFileHeader: true,
      unsafeCSS: innerStyles + (showsEnd(file) ? nothingAfter : ''),
      tokenizeMaxLength: maxHighlightedLines,
      onPostRender(element, instance) {
        if (loadSides) enableUnfolders(element);
        if (instance instanceof VirtualizedFileDiff) setFramed(instance);
      },
      ...(loadSides && {
        expansionLineCount: 20,
        async loadDiffFiles({ name, prevName = name }) {
          const { before, after } = await loadSides();
          return { oldFile: { name: prevName, contents: before }, newFile: { name, contents: after } };
        },
      }),
      ...(onPickLines &&
        file.type !== 'deleted' && {
          enableGutterUtility: true,
          onLineEnter: namePicker,
          onLineSelectionStart: setDragged,
          onLineSelectionChange: setDragged,
          onLineSelectionEnd: () => setDragged(null),
          onGutterUtilityClick: (range) => onPickLines(newLines(file, range)),
        }),
    }),
    [file, sideBySide, loadSides, onPickLines],
  );
  const diff = (
    <WorkerPoolContext value={highlighter}>
      <FileDiff
        fileDiff={file}
        options={options}
        style={diffStyle}
        selectedLines={dragged}
        lineAnnotations={annotations}
        renderAnnotation={({ lineNumber }) => (
          <Notes inline notes={notes?.filter((note) => endOf(note) === lineNumber)} />
        )}
      />
    </WorkerPoolContext>
  );
  return isFramed ? <DiffFrame name={file.name}>{diff}</DiffFrame> : diff;
}
