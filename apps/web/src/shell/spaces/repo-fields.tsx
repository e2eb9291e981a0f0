import { type ReactNode, useState } from 'react';
import { errorMessage } from '~/client/trpc.ts';
import { useRepos } from '~/settings/lists.ts';
import { Input, Select } from '~/ui/field.tsx';
import { FormField, Submit, type Typed } from '~/ui/form.tsx';
import { useEveryItem } from '~/ui/paged.tsx';

/** Where new work starts: a repository, and one of its branches. */
export function RepoFields(): ReactNode {
  const query = useRepos();
  const repos = useEveryItem(query);
  const [chosenId, setChosenId] = useState<string>();
  const repo = chosenId === undefined ? repos?.[0] : repos?.find(({ id }) => id === chosenId);
  return (
    <div className="grid auto-cols-fr grid-flow-col gap-4">
      <FormField name="repoId" label="Repository" hint={query.error && errorMessage(query.error)}>
        <Select value={repo?.id ?? ''} onChange={(event) => setChosenId(event.target.value)}>
          {repos?.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
          <option value="">No repository</option>
        </Select>
      </FormField>
      {repo && (
        <FormField key={repo.id} name="base" label="Base branch">
          <Input autoComplete="off" autoCapitalize="none" spellCheck={false} placeholder={repo.defaultBranch} />
        </FormField>
      )}
    </div>
  );
}

/** It waits for the repositories, or the work would start without one. */
export function SubmitWithRepo({ children }: { children: ReactNode }): ReactNode {
  return <Submit whyNot={!useEveryItem(useRepos()) && 'The repositories have not loaded yet.'}>{children}</Submit>;
}

export function typedRepo(typed: Typed): { repoId: string | null; base: string | null } {
  return { repoId: typed('repoId') || null, base: typed('base').trim() || null };
}
