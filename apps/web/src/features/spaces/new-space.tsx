import { defaultMode, type SelectableMode } from '@detent/modes';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { useTRPCClient } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { ChoicesField, FormField } from '~/shared/form/fields.tsx';
import { Form } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { Dialog } from '~/shared/ui/dialog.tsx';
import { Input } from '~/shared/ui/field.tsx';
import { modeChoices } from '~/shared/ui/mode.tsx';
import { chosenRepo, RepoFields, SubmitWithRepo, useInitialRepo } from '~/shared/workspace/repo-fields.tsx';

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
