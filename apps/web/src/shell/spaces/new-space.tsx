import { defaultMode, profiles, type SelectableMode, selectableModes } from '@detent/modes';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { paths } from '~/client/paths.ts';
import { useTRPCClient } from '~/client/trpc.ts';
import { useWorkspace } from '~/client/workspace.ts';
import { ChoicesField, FormField } from '~/form/fields.tsx';
import { Form } from '~/form/form.tsx';
import { useForm } from '~/form/use-form.ts';
import { Dialog } from '~/ui/dialog.tsx';
import { Input } from '~/ui/field.tsx';
import { modeIcons } from '~/ui/mode.tsx';
import { chosenRepo, RepoFields, SubmitWithRepo, useInitialRepo } from './repo-fields.tsx';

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
  const form = useForm({
    initial: { name: '', ...useInitialRepo(), mode: defaultMode as SelectableMode },
    draft: 'space',
    async onSubmit({ values }) {
      const { name, mode, start, branch } = values;
      const { id } = await client.space.create.mutate({
        workspaceId,
        name,
        ...chosenRepo(values),
        branch: start === 'existing' ? branch : null,
        mode,
      });
      router.push(paths.space(workspaceId, id));
      onCreated?.();
    },
  });

  return (
    <Form form={form} actions={<SubmitWithRepo>Create space</SubmitWithRepo>}>
      <FormField name="name" label="Name">
        <Input autoComplete="off" placeholder="Fix the checkout total" />
      </FormField>
      <RepoFields mayContinue />
      <ChoicesField name="mode" label="Mode" choices={modeChoices} />
    </Form>
  );
}
