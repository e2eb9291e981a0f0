import type { FilePatch, Hunk, Mirror } from '@detent/git';
import type { Anchor } from '@detent/verdicts';
import { type Finding, type FindingRow, reportsOf } from './read.ts';

/** What a push changes of a finding or a duplicate. */
export type Followed = Pick<FindingRow, 'anchor' | 'anchoredAt' | 'suggestion' | 'suggestionDropped'>;

/** The findings and their duplicates at `head`, by their ids. One whose file is gone stays with the commit that had it. */
export async function followFindings(
  mirror: Mirror,
  findings: readonly Finding[],
  head: string,
): Promise<Map<string, Followed>> {
  const moved = new Map<string, Followed>();
  const reports = findings.flatMap(reportsOf);
  for (const from of new Set(reports.map(({ anchoredAt }) => anchoredAt))) {
    if (from === head) continue;
    const patches = await mirror.filePatches(from, head, 0);
    const byOldPath = new Map(patches.map((patch) => [patch.oldPath ?? patch.path, patch]));
    for (const { id, anchor, suggestion, suggestionDropped } of reports.filter(
      ({ anchoredAt }) => anchoredAt === from,
    )) {
      const patch = anchor ? byOldPath.get(anchor.file) : undefined;
      const followed = anchor && followAnchor(anchor, patch);
      // Applied to lines that have been rewritten, a suggestion would delete the new code.
      const isOutdated = suggestion !== null && anchor !== null && changesLines(anchor, patch);
      moved.set(id, {
        ...(followed === undefined ? { anchor, anchoredAt: from } : { anchor: followed, anchoredAt: head }),
        ...(isOutdated ? { suggestion: null, suggestionDropped: true } : { suggestion, suggestionDropped }),
      });
    }
  }
  return moved;
}

export function asFollowed(finding: Finding, moved: ReadonlyMap<string, Followed>): Finding {
  const duplicates = finding.duplicates.map((duplicate) => ({ ...duplicate, ...moved.get(duplicate.id) }));
  return { ...finding, ...moved.get(finding.id), duplicates };
}

/** `patch` has no context lines. Lines that are added just above or below change nothing. */
export function changesLines({ startLine, endLine }: Anchor, patch: FilePatch | undefined): boolean {
  if (!patch) return false;
  if (patch.status === 'deleted' || patch.binary) return true;
  return patch.hunks.some(({ oldStart, oldLines }) =>
    oldLines === 0
      ? startLine <= oldStart && oldStart < endLine
      : oldStart <= endLine && startLine < oldStart + oldLines,
  );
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
