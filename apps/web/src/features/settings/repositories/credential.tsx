import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPCClient } from '~/shared/client/trpc.ts';
import { useWhyNot } from '~/shared/client/workspace.ts';
import { FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { RemoveButton, Section } from '~/shared/layout/section.tsx';
import { Dialog } from '~/shared/ui/dialog.tsx';
import { DialogButton } from '~/shared/ui/dialog-button.tsx';
import { Input, verbatim } from '~/shared/ui/field.tsx';
import { type Repo, useGitHub } from '~/shared/workspace/lists.ts';

export const noCredential = { username: '', password: '' };

export function CredentialFields(): ReactNode {
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <FormField name="password" label="Access token" hint="It needs write access to push.">
        <Input type="password" autoComplete="new-password" />
      </FormField>
      <FormField name="username" label="User name" hint="GitHub and GitLab need none.">
        <Input {...verbatim} placeholder="Optional" />
      </FormField>
    </div>
  );
}

export function Credential({ repo }: { repo: Repo }): ReactNode {
  const client = useTRPCClient();
  const whyNot = useWhyNot('manageSettings');
  const { id: repoId, version, hasCredential } = repo;
  const connection = useGitHub().data?.connection;
  const without =
    connection && repo.source.startsWith(`${connection.webUrl}/`)
      ? 'Detent fetches and pushes with the workspace’s GitHub token, unless you store another here.'
      : 'No token is stored. A push or a private repository needs one.';
  const verb = hasCredential ? 'Replace token' : 'Add token';
  const dialog = (close: () => void): ReactNode => (
    <Dialog title={verb} description="Detent fetches with it once, and keeps it only if that works." onClose={close}>
      <CredentialForm repo={repo} onSaved={close} />
    </Dialog>
  );
  return (
    <Section
      title="Access"
      description={hasCredential ? 'Detent fetches and pushes with a stored token.' : without}
      action={
        <div className="flex items-center gap-1">
          <DialogButton icon={KeyRound} whyNot={whyNot} dialog={dialog}>
            {verb}
          </DialogButton>
          {hasCredential && (
            <RemoveButton
              name="the token"
              whyNot={whyNot}
              onConfirm={() => client.repo.update.mutate({ repoId, version, credential: null })}
            >
              Fetches and pushes that need it will fail until another is added.
            </RemoveButton>
          )}
        </div>
      }
    />
  );
}

function CredentialForm({ repo, onSaved }: { repo: Repo; onSaved: () => void }): ReactNode {
  const client = useTRPCClient();
  const form = useForm({
    initial: noCredential,
    version: repo.version,
    onSubmit: ({ values: credential, version }) =>
      client.repo.update.mutate({ repoId: repo.id, version, credential }).then(onSaved),
  });
  return (
    <Form form={form} actions={<Submit>Save token</Submit>}>
      <CredentialFields />
    </Form>
  );
}
