import type { ReactNode } from 'react';
import { NamedOptions, Select } from '~/shared/ui/field.tsx';
import { useEveryItem } from '~/shared/ui/paged.tsx';
import { useRepos } from '~/shared/workspace/lists.ts';

interface RepoFilterProps {
  readonly value: string | undefined;
  readonly onChange: (repoId: string) => void;
}

export function RepoFilter({ value = '', onChange }: RepoFilterProps): ReactNode {
  const repos = useEveryItem(useRepos());
  return (
    <Select
      aria-label="Repository"
      className="h-8 w-44"
      value={value}
      onChange={(event) => onChange(event.target.value)}
    >
      <option value="">All repositories</option>
      <NamedOptions of={repos} />
      {value && !repos?.some(({ id }) => id === value) && <option value={value}>Another repository</option>}
    </Select>
  );
}
