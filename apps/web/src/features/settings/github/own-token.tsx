import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPCClient } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { RemoveButton, Section } from '~/shared/layout/section.tsx';
import { Dialog } from '~/shared/ui/dialog.tsx';
import { DialogButton } from '~/shared/ui/dialog-button.tsx';
import { Input } from '~/shared/ui/field.tsx';
import { Loaded } from '~/shared/ui/states.tsx';
import { type GitHubSettings, useGitHub } from '~/shared/workspace/lists.ts';
import { RefusedToken } from './refused-token.tsx';

export function OwnGitHubToken(): ReactNode {
  return <Loaded query={useGitHub()}>{(github) => <OwnToken {...github} />}</Loaded>;
}

function OwnToken({ connection, ownLogin, ownRefusal }: GitHubSettings): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();
  const verb = ownLogin ? 'Replace GitHub token' : 'Add GitHub token';
  const dialog = (close: () => void): ReactNode => (
    <Dialog
      title={verb}
      description={`Yours, for ${connection?.webUrl}. Nobody else can use or see it.`}
      onClose={close}
    >
      <TokenForm onSaved={close} />
    </Dialog>
  );
  const shared = connection ? `the workspace’s account, ${connection.login}` : 'the workspace’s account';
  return (
    <Section
      title="Your GitHub token"
      description={
        ownLogin
          ? `Your pushes and pull requests come from ${ownLogin}.`
          : `With one, your pushes and pull requests come from you. Without one, they come from ${shared}.`
      }
      action={
        <div className="flex items-center gap-1">
          <DialogButton icon={KeyRound} whyNot={!connection && 'An admin has to connect GitHub first.'} dialog={dialog}>
            {verb}
          </DialogButton>
          {ownLogin && (
            <RemoveButton
              name="your GitHub token"
              onConfirm={() => client.github.removeOwnToken.mutate({ workspaceId })}
            >
              Your pushes and pull requests will come from {shared}.
            </RemoveButton>
          )}
        </div>
      }
    >
      <RefusedToken refusal={ownRefusal} />
    </Section>
  );
}

function TokenForm({ onSaved }: { onSaved: () => void }): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();
  const form = useForm({
    initial: { token: '' },
    onSubmit: ({ values }) => client.github.setOwnToken.mutate({ workspaceId, ...values }).then(onSaved),
  });
  return (
    <Form form={form} actions={<Submit>Save token</Submit>}>
      <FormField name="token" label="Token" hint="It needs to read and write contents and pull requests.">
        <Input type="password" autoComplete="new-password" />
      </FormField>
    </Form>
  );
}
