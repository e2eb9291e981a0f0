import type { ChangedFile } from './changes.ts';

const kinds: Record<string, string> = {
  '100644': 'a file that is not executable',
  '100755': 'an executable file',
  '120000': 'a symbolic link',
  '160000': 'a submodule',
};

/** Whether it is now a symbolic link or a submodule, whose one line says where it points. */
export function isPointer({ modes }: ChangedFile): boolean {
  return modes?.after === '120000' || modes?.after === '160000';
}

/** What happened to a file that its lines do not show, such as `modified, mode 100755 → 100644: was …`. */
export function describeChange(file: ChangedFile, copyOf?: string): string {
  const { status, oldPath, modes, binary, additions, deletions } = file;
  const isWhole = status === 'added' || status === 'deleted';
  const hasNoLines = !binary && additions + deletions === 0;
  return [
    oldPath ? `renamed from ${JSON.stringify(oldPath)}` : status,
    copyOf && !hasNoLines && `a copy of ${JSON.stringify(copyOf)}`,
    modes && describeModes(modes),
    hasNoLines && (isWhole ? 'empty' : 'content unchanged'),
  ]
    .filter(Boolean)
    .join(', ');
}

function describeModes({ before, after }: NonNullable<ChangedFile['modes']>): string {
  if (before && after && before !== after) {
    return `mode ${before} → ${after}: was ${kinds[before]} and is now ${kinds[after]}`;
  }
  const mode = after ?? before ?? '';
  return `mode ${mode}: ${kinds[mode]}`;
}
