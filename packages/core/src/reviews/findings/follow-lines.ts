import type { FilePatch, Hunk, Mirror } from '@detent/git';
import type { Anchor } from '@detent/verdicts';
import type { Finding } from './read.ts';

/** Where the findings' lines are at `head`, by their ids. One whose file is gone stays with the commit that had it. */
export async function followFindings(
  mirror: Mirror,
  findings: readonly Finding[],
  head: string,
): Promise<Map<string, Anchor | null>> {
  const moved = new Map<string, Anchor | null>();
  for (const from of new Set(findings.map(({ anchoredAt }) => anchoredAt))) {
    if (from === head) continue;
    const patches = await mirror.filePatches(from, head, 0);
    const byOldPath = new Map(patches.map((patch) => [patch.oldPath ?? patch.path, patch]));
    for (const { id, anchor } of findings.filter(({ anchoredAt }) => anchoredAt === from)) {
      const followed = anchor && followAnchor(anchor, byOldPath.get(anchor.file));
      if (followed !== undefined) moved.set(id, followed);
    }
  }
  return moved;
}

/** `patch` has no context lines. Lines that were rewritten become their replacement; deleted ones, the line above. */
export function followAnchor(anchor: Anchor, patch: FilePatch | undefined): Anchor | undefined {
  if (!patch) return anchor;
  if (patch.status === 'deleted') return undefined;
  const endLine = followLine(anchor.endLine, patch.hunks, 'end');
  return {
    file: patch.path,
    startLine: Math.min(followLine(anchor.startLine, patch.hunks, 'start'), endLine),
    endLine,
  };
}

function followLine(line: number, hunks: readonly Hunk[], edge: 'start' | 'end'): number {
  let shift = 0;
  for (const { oldStart, oldLines, newStart, newLines } of hunks) {
    if (line < (oldLines === 0 ? oldStart + 1 : oldStart)) break;
    if (line < oldStart + oldLines) {
      if (newLines === 0) return Math.max(1, edge === 'start' ? newStart + 1 : newStart);
      if (newLines === oldLines) return line + shift;
      return edge === 'start' ? newStart : newStart + newLines - 1;
    }
    shift += newLines - oldLines;
  }
  return line + shift;
}
