import type { ReactNode } from 'react';
import { useTRPCClient } from '~/client/trpc.ts';
import { useWorkspace } from '~/client/workspace.ts';
import { Input, verbatim } from '~/ui/field.tsx';
import { Form, FormField, Submit, type Typed } from '~/ui/form.tsx';
import { Reveal } from '~/ui/reveal.tsx';
import type { Repo } from '../lists.ts';
import { CredentialFields, readCredential } from './credential.tsx';

export function RepositoryForm({ onAdded }: { onAdded?: (repo: Repo) => void }): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();

  async function add(typed: Typed): Promise<void> {
    const given = readCredential(typed);
    const credential = given.password || given.username ? given : undefined;
    const repo = await client.repo.add.mutate({ workspaceId, source: typed('source'), credential });
    onAdded?.(repo);
  }

  return (
    <Form onSubmit={add} actions={<Submit>Add repository</Submit>}>
      <FormField name="source" label="Path or URL" hint="A git URL, or a folder on the machine that runs Detent.">
        <Input {...verbatim} placeholder="https://github.com/owner/name" />
      </FormField>
      <Reveal label="Use a token for a private repository">
        <CredentialFields />
      </Reveal>
    </Form>
  );
}
