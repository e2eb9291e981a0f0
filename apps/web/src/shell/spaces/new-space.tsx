import { defaultMode, profiles, type SelectableMode, selectableModes } from '@detent/modes';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { paths } from '~/client/paths.ts';
import { useTRPCClient } from '~/client/trpc.ts';
import { useWorkspace } from '~/client/workspace.ts';
import { Choices } from '~/ui/choices.tsx';
import { Dialog } from '~/ui/dialog.tsx';
import { Input } from '~/ui/field.tsx';
import { Form, FormField, type Typed } from '~/ui/form.tsx';
import { modeIcons } from '~/ui/mode.tsx';
import { RepoFields, SubmitWithRepo, typedRepo } from './repo-fields.tsx';

export const modeChoices = selectableModes.map((mode) => ({
  value: mode,
  mode,
  icon: modeIcons[mode],
  label: profiles[mode].label,
  description: profiles[mode].summary,
}));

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
  const [mode, setMode] = useState<SelectableMode>(defaultMode);

  async function create(typed: Typed): Promise<void> {
    const { id } = await client.space.create.mutate({
      workspaceId,
      name: typed('name'),
      ...typedRepo(typed),
      branch: typed('start') === 'existing' ? typed('branch') : null,
      mode,
    });
    router.push(paths.space(workspaceId, id));
    onCreated?.();
  }

  return (
    <Form onSubmit={create} actions={<SubmitWithRepo>Create space</SubmitWithRepo>}>
      <FormField name="name" label="Name">
        <Input autoComplete="off" placeholder="Fix the checkout total" />
      </FormField>
      <RepoFields mayContinue />
      <Choices name="mode" label="Mode" choices={modeChoices} value={mode} onChange={setMode} />
    </Form>
  );
}
