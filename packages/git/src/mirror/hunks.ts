import { GitError } from '../error.ts';
import type { Git } from '../run.ts';
import { type ChangedFile, changedFiles, diffTree } from './changes.ts';

/** A side with no lines starts at the line before the gap. */
export interface Hunk {
  readonly oldStart: number;
  readonly oldLines: number;
  readonly newStart: number;
  readonly newLines: number;
  /** Each after a space, a plus or a minus. */
  readonly lines: readonly string[];
}

export type FilePatch = ChangedFile & { readonly hunks: readonly Hunk[] };

const maxMebibytes = 64;

export async function filePatches(git: Git, from: string, to: string, context: number): Promise<FilePatch[]> {
  const [files, { bytes, truncated }] = await Promise.all([
    changedFiles(git, from, to),
    git.run(diffTree(from, to, `--unified=${context}`), { task: 'read the changes', maxBytes: maxMebibytes * 2 ** 20 }),
  ]);
  if (truncated) throw new GitError(`The diff is larger than ${maxMebibytes} MiB. Split the change.`);

  // Sections come in the order of the files. One that turns into a link, or back, has two under the same heading.
  const sections: { heading: string; hunks: Hunk[] }[] = [];
  for (const section of `\n${bytes.toString().replaceAll('\0', '\uFFFD')}`.split('\ndiff --git ').slice(1)) {
    const heading = section.split('\n', 1).join();
    const earlier = sections.at(-1)?.heading === heading ? sections.pop()?.hunks : undefined;
    sections.push({ heading, hunks: [...(earlier ?? []), ...section.split('\n@@ -').slice(1).map(readHunk)] });
  }
  return files.map((file, at) => ({ ...file, hunks: sections[at]?.hunks ?? [] }));
}

function readHunk(text: string): Hunk {
  const [, oldStart, oldLines = 1, newStart, newLines = 1] = /^(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))?/.exec(text) ?? [];
  return {
    oldStart: Number(oldStart),
    oldLines: Number(oldLines),
    newStart: Number(newStart),
    newLines: Number(newLines),
    lines: text
      .split('\n')
      .slice(1)
      .filter((line) => /^[ +-]/.test(line)),
  };
}
