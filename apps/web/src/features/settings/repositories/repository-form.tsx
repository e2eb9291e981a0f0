import type { ReactNode } from 'react';
import { useTRPCClient } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { Input, verbatim } from '~/shared/ui/field.tsx';
import { Reveal } from '~/shared/ui/reveal.tsx';
import type { Repo } from '~/shared/workspace/lists.ts';
import { CredentialFields, noCredential } from './credential.tsx';

export function RepositoryForm({ onAdded }: { onAdded?: (repo: Repo) => void }): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();
  // It has no draft, because an address can hold a token.
  const form = useForm({
    initial: { source: '', ...noCredential },
    async onSubmit({ values: { source, ...given } }) {
      const credential = given.password || given.username ? given : undefined;
      const repo = await client.repo.add.mutate({ workspaceId, source, credential });
      onAdded?.(repo);
    },
  });

  return (
    <Form form={form} actions={<Submit>Add repository</Submit>}>
      <FormField name="source" label="Path or URL" hint="A git URL, or a folder on the machine that runs Detent.">
        <Input {...verbatim} placeholder="https://github.com/owner/name" />
      </FormField>
      <Reveal label="Use a token for a private repository">
        <CredentialFields />
      </Reveal>
    </Form>
  );
}
