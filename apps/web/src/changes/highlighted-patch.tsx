import { type FileDiffMetadata, parsePatchFiles } from '@pierre/diffs';
import { FileDiff } from '@pierre/diffs/react';
import { type CSSProperties, type ReactNode, useMemo } from 'react';

/** Highlighting more than this would freeze the page, so it is shown as plain text. */
const maxHighlighted = 200_000;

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

const fileKinds: Record<string, string> = {
  100644: 'an ordinary file',
  100755: 'an executable file',
  120000: 'a symbolic link',
  160000: 'a submodule',
};

export function HighlightedPatch({ text }: { text: string }): ReactNode {
  const files = useMemo(() => (text.length > maxHighlighted ? [] : parseFiles(text)), [text]);
  if (files.length === 0) {
    return <pre className="wrap-anywhere whitespace-pre-wrap bg-surface px-3 py-2 text-xs leading-5">{text}</pre>;
  }
  return (
    <div className="divide-y bg-surface">
      {files.map((file) => {
        const note = describe(file);
        return (
          <div key={`${file.type} ${file.name}`} className="divide-y">
            {files.length > 1 && <p className="wrap-anywhere bg-sunken px-3 py-1.5 font-mono text-xs">{file.name}</p>}
            {note && <p className="px-3 py-2 text-muted text-sm">{note}</p>}
            {file.hunks.length > 0 && <FileDiff fileDiff={file} options={options} style={look} />}
          </div>
        );
      })}
    </div>
  );
}

/** None for a diff that is cut off. The parser's own repair could leave lines out, and plain text leaves out nothing. */
function parseFiles(text: string): FileDiffMetadata[] {
  try {
    return parsePatchFiles(text, { throwOnError: true }).flatMap((patch) => patch.files);
  } catch {
    return [];
  }
}

/** What the lines alone do not show. */
function describe({ type, prevMode, mode, hunks }: FileDiffMetadata): string | undefined {
  if (prevMode && mode) return `Changed from ${fileKinds[prevMode]} to ${fileKinds[mode]}.`;
  if (hunks.length > 0) return undefined;
  return type === 'rename-pure' ? 'Renamed, with the same content.' : 'No lines to show: the file is empty or binary.';
}
