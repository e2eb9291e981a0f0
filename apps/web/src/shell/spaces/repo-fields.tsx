import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { errorMessage, useTRPC } from '~/client/trpc.ts';
import { type Repo, useRepos } from '~/settings/lists.ts';
import { Choices } from '~/ui/choices.tsx';
import { Input, NamedOptions, Select, verbatim } from '~/ui/field.tsx';
import { FormField, Submit, type Typed } from '~/ui/form.tsx';
import { useEveryItem } from '~/ui/paged.tsx';
import { Callout } from '~/ui/status.tsx';

const starts = [
  { value: 'new', label: 'Start a new branch' },
  { value: 'existing', label: 'Continue a branch' },
];

/** Where new work starts: a repository and its base. With `mayContinue`, it can also go on with a branch. */
export function RepoFields({ mayContinue }: { mayContinue?: boolean }): ReactNode {
  const query = useRepos();
  const repos = useEveryItem(query);
  const [chosenId, setChosenId] = useState<string>();
  const repo = chosenId === undefined ? repos?.[0] : repos?.find(({ id }) => id === chosenId);
  return (
    <div className="grid gap-4 sm:grid-cols-2 *:only:col-span-full">
      <FormField name="repoId" label="Repository" hint={query.error && errorMessage(query.error)}>
        <Select value={repo?.id ?? ''} onChange={(event) => setChosenId(event.target.value)}>
          <NamedOptions of={repos} />
          <option value="">No repository</option>
        </Select>
      </FormField>
      {repo && <BranchFields key={repo.id} repo={repo} mayContinue={mayContinue} />}
    </div>
  );
}

function BranchFields({ repo, mayContinue }: { repo: Repo; mayContinue?: boolean }): ReactNode {
  const list = useId();
  const [start, setStart] = useState('new');
  const { data, error } = useQuery(useTRPC().repo.branches.queryOptions({ repoId: repo.id }, { staleTime: 0 }));
  return (
    <>
      <FormField name="base" label="Base branch">
        <Input {...verbatim} list={list} placeholder={repo.defaultBranch} />
      </FormField>
      <datalist id={list}>
        {data?.branches.map((branch) => (
          <option key={branch} value={branch} />
        ))}
      </datalist>
      <div className="col-span-full grid grid-cols-1 gap-4 empty:hidden">
        {mayContinue && <Choices name="start" label="Branch" choices={starts} value={start} onChange={setStart} />}
        {start === 'existing' && (
          <FormField name="branch" label="Existing branch" hint="Its changes are measured against the base.">
            <Input {...verbatim} list={list} placeholder="Type to search" />
          </FormField>
        )}
        {error && <Callout tone="warn">{errorMessage(error)}</Callout>}
      </div>
    </>
  );
}

/** It waits for the repositories, or the work would start without one. */
export function SubmitWithRepo({ children }: { children: ReactNode }): ReactNode {
  return <Submit whyNot={!useEveryItem(useRepos()) && 'The repositories have not loaded yet.'}>{children}</Submit>;
}

export function typedRepo(typed: Typed): { repoId: string | null; base: string | null } {
  return { repoId: typed('repoId') || null, base: typed('base').trim() || null };
}
