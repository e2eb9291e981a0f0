import { type FileDiffMetadata, parsePatchFiles } from '@pierre/diffs';
import { type ReactNode, useMemo } from 'react';
import { Hunks } from './hunks.tsx';
import { lastShown } from './lines.ts';
import { Notes, type PatchProps } from './notes.tsx';

const fileKinds: Record<string, string> = {
  100644: 'an ordinary file',
  100755: 'an executable file',
  120000: 'a symbolic link',
  160000: 'a submodule',
};

export function HighlightedPatch({ text, sideBySide, named, notes, ...ofOneFile }: PatchProps): ReactNode {
  const files = useMemo(() => parseFiles(text), [text]);
  if (files.length === 0) {
    return (
      <>
        <Notes notes={notes} />
        <pre className="wrap-anywhere whitespace-pre-wrap bg-surface px-3 py-2 text-xs leading-5">{text}</pre>
      </>
    );
  }
  // A file that changes its kind is two diffs, of which the last has the new lines.
  const last = files.at(-1);
  const inline = notes?.filter((note) => last && lastShown(last, note));
  return (
    <div className="divide-y bg-surface">
      <Notes notes={notes?.filter((note) => !inline?.includes(note))} />
      {files.map((file) => {
        const note = describe(file);
        return (
          <div key={`${file.type} ${file.name}`} className="divide-y">
            {(named || files.length > 1) && (
              <p className="wrap-anywhere bg-sunken px-3 py-1.5 font-mono text-xs">{file.name}</p>
            )}
            {note && <p className="px-3 py-2 text-muted text-sm">{note}</p>}
            {file.hunks.length > 0 && (
              <Hunks file={file} sideBySide={sideBySide} {...(file === last && { notes: inline, ...ofOneFile })} />
            )}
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
