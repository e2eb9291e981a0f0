import type { Outputs } from '~/shared/client/trpc.ts';

const kinds: Record<string, string> = {
  100644: 'Ordinary file',
  100755: 'Executable',
  120000: 'Symbolic link',
  160000: 'Submodule',
};

/** What a file is, or has become, unless it is and was an ordinary one. Its lines do not show that. */
export function describeKind({ modes }: Outputs['space']['changes']['files'][number]): string | undefined {
  if (!modes) return undefined;
  const { before, after } = modes;
  if (!before || !after || before === after) return kinds[after ?? before ?? ''];
  if (before === '100644' && after === '100755') return 'Now executable';
  if (before === '100755' && after === '100644') return 'No longer executable';
  return `${kinds[before]} → ${kinds[after]?.toLowerCase()}`;
}
