import { defaultMode, profiles, type SelectableMode, selectableModes } from '@detent/modes';
import { useQuery } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { type ReactNode, useId, useState } from 'react';
import { paths } from '~/client/paths.ts';
import { errorMessage, useTRPC, useTRPCClient } from '~/client/trpc.ts';
import { useWorkspace } from '~/client/workspace.ts';
import { type Repo, useRepos } from '~/settings/lists.ts';
import { Choices } from '~/ui/choices.tsx';
import { Dialog } from '~/ui/dialog.tsx';
import { Input, Select } from '~/ui/field.tsx';
import { Form, FormField, Submit, type Typed } from '~/ui/form.tsx';
import { modeIcons } from '~/ui/mode.tsx';
import { useEveryItem } from '~/ui/paged.tsx';
import { Callout } from '~/ui/status.tsx';

export const modeChoices = selectableModes.map((mode) => ({
  value: mode,
  mode,
  icon: modeIcons[mode],
  label: profiles[mode].label,
  description: profiles[mode].summary,
}));

const branchChoices = [
  { value: 'new', label: 'Start a new branch' },
  { value: 'existing', label: 'Continue a branch' },
];

export function NewSpaceDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog
      title="New space"
      description="A place for one piece of work, with its own branch and files."
      onClose={onClose}
    >
      <NewSpaceForm onCreated={onClose} />
    </Dialog>
  );
}

export function NewSpaceForm({ onCreated }: { onCreated?: () => void }): ReactNode {
  const client = useTRPCClient();
  const router = useRouter();
  const { workspaceId } = useWorkspace();
  const repoQuery = useRepos();
  const repos = useEveryItem(repoQuery);
  const [chosenId, setChosenId] = useState<string>();
  const [mode, setMode] = useState<SelectableMode>(defaultMode);
  const repo = chosenId === undefined ? repos?.[0] : repos?.find(({ id }) => id === chosenId);

  async function create(typed: Typed): Promise<void> {
    const { id } = await client.space.create.mutate({
      workspaceId,
      name: typed('name'),
      repoId: repo?.id,
      base: typed('base').trim() || null,
      branch: typed('start') === 'existing' ? typed('branch') : null,
      mode,
    });
    router.push(paths.space(workspaceId, id));
    onCreated?.();
  }

  return (
    <Form
      onSubmit={create}
      actions={<Submit whyNot={!repos && 'The repositories have not loaded yet.'}>Create space</Submit>}
    >
      <FormField name="name" label="Name">
        <Input autoComplete="off" placeholder="Fix the checkout total" />
      </FormField>
      <FormField name="repoId" label="Repository" hint={repoQuery.error && errorMessage(repoQuery.error)}>
        <Select value={repo?.id ?? ''} onChange={(event) => setChosenId(event.target.value)}>
          {repos?.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
          <option value="">No repository</option>
        </Select>
      </FormField>
      {repo && <BranchFields key={repo.id} repo={repo} />}
      <Choices name="mode" label="Mode" choices={modeChoices} value={mode} onChange={setMode} />
    </Form>
  );
}

function BranchFields({ repo }: { repo: Repo }): ReactNode {
  const listId = useId();
  const [start, setStart] = useState('new');
  const { data, error } = useQuery(useTRPC().repo.branches.queryOptions({ repoId: repo.id }, { staleTime: 0 }));
  const picker = { list: listId, autoComplete: 'off', autoCapitalize: 'none', spellCheck: false };
  const isNew = start === 'new';
  return (
    <>
      <Choices name="start" label="Branch" choices={branchChoices} value={start} onChange={setStart} />
      {!isNew && (
        <FormField name="branch" label="Existing branch">
          <Input {...picker} placeholder="Type to search" />
        </FormField>
      )}
      <FormField
        name="base"
        label="Base"
        hint={isNew ? 'The new branch starts here. Type to search.' : 'Changes are measured against it.'}
      >
        <Input {...picker} placeholder={repo.defaultBranch} />
      </FormField>
      <datalist id={listId}>
        {data?.branches.map((branch) => (
          <option key={branch} value={branch} />
        ))}
      </datalist>
      {error && <Callout tone="warn">{errorMessage(error)}</Callout>}
    </>
  );
}
