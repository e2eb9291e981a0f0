import { useMutation } from '@tanstack/react-query';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { ChoicesField, FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { RemoveButton, Row, Rows, Section } from '~/shared/layout/section.tsx';
import { Button } from '~/shared/ui/button.tsx';
import { Dialog } from '~/shared/ui/dialog.tsx';
import { DialogButton } from '~/shared/ui/dialog-button.tsx';
import { Input, verbatim } from '~/shared/ui/field.tsx';
import { Badge, Callout } from '~/shared/ui/status.tsx';
import type { GitHubConnection } from '~/shared/workspace/lists.ts';
import { RefusedToken } from './refused-token.tsx';

const hosts = [
  { value: 'public', label: 'github.com' },
  { value: 'enterprise', label: 'GitHub Enterprise' },
] as const;

export function Connection({ connection }: { connection: GitHubConnection | null }): ReactNode {
  return (
    <Section
      title="GitHub"
      description="With a token, Detent reviews pull requests, shows each verdict on its commit, and opens pull requests."
    >
      {connection ? <Connected connection={connection} /> : <ConnectionForm />}
      {connection && <RefusedToken refusal={connection.refusal} />}
      {connection?.hasOwner === false && <TakeOver connection={connection} />}
    </Section>
  );
}

function Connected({ connection }: { connection: GitHubConnection }): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();
  const whyNot = useWhyNot('manageSettings');
  const edit = (close: () => void): ReactNode => (
    <Dialog
      title="Edit the connection"
      description="Another address needs a new token, and removes everyone’s own tokens."
      onClose={close}
    >
      <ConnectionForm connection={connection} onSaved={close} />
    </Dialog>
  );
  return (
    <Rows>
      <Row
        title={new URL(connection.webUrl).host}
        badges={connection.refusal ? <Badge tone="bad">Token refused</Badge> : <Badge tone="good">Connected</Badge>}
        detail={`Detent acts as ${connection.login}`}
      >
        <DialogButton icon={Pencil} label="Edit the connection" whyNot={whyNot} dialog={edit} />
        <RemoveButton
          verb="Disconnect"
          name="GitHub"
          whyNot={whyNot}
          onConfirm={() => client.github.disconnect.mutate({ workspaceId })}
        >
          Pull requests are no longer followed, and a branch that requires Detent’s status will wait for it. The token,
          the webhook secret and everyone’s own tokens are deleted. Past reviews stay.
        </RemoveButton>
      </Row>
    </Rows>
  );
}

/** Whoever saves the connection owns it. */
function TakeOver({ connection: { webUrl, apiUrl, version } }: { connection: GitHubConnection }): ReactNode {
  const { workspaceId } = useWorkspace();
  const connect = useMutation(useTRPC().github.connect.mutationOptions());
  const action = (
    <Button
      size="sm"
      busy={connect.isPending}
      whyNot={useWhyNot('manageSettings')}
      onClick={() => connect.mutate({ workspaceId, webUrl, apiUrl, version })}
    >
      Run them in my name
    </Button>
  );
  return (
    <Callout tone="warn" action={action}>
      Reviews that nobody asked for have stopped. They ran in the name of the person who connected GitHub, who is no
      longer an admin. If the token is theirs, replace it too.
    </Callout>
  );
}

function ConnectionForm({ connection, onSaved }: { connection?: GitHubConnection; onSaved?: () => void }): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();
  const whyNot = useWhyNot('manageSettings');
  const enterprise = connection?.webUrl === 'https://github.com' ? undefined : connection;
  // Shown only if it does not follow from the other address, so that it cannot be left behind when that changes.
  const ownApiUrl = enterprise?.apiUrl === `${enterprise?.webUrl}/api/v3` ? undefined : enterprise?.apiUrl;
  const form = useForm({
    initial: {
      host: enterprise ? 'enterprise' : 'public',
      webUrl: enterprise?.webUrl ?? '',
      apiUrl: ownApiUrl ?? '',
      token: '',
    },
    version: connection?.version ?? 0,
    draft: 'github',
    secrets: ['token'],
    async onSubmit({ values: { host, token, ...addresses }, version }) {
      await client.github.connect.mutate({
        workspaceId,
        version,
        token: connection ? token || undefined : token,
        ...(host === 'enterprise' && addresses),
      });
      onSaved?.();
    },
  });

  return (
    <Form form={form} whyNot={whyNot} actions={<Submit>{connection ? 'Save' : 'Connect'}</Submit>}>
      <ChoicesField name="host" label="Where" choices={hosts} />
      {form.values.host === 'enterprise' && (
        <div className="grid gap-4 sm:grid-cols-2">
          <FormField name="webUrl" label="Address">
            {/* Without one, the token would go to github.com. */}
            <Input {...verbatim} required pattern=".*\S.*" placeholder="https://github.example.com" />
          </FormField>
          <FormField name="apiUrl" label="API address" hint="Only if it is not in the usual place.">
            <Input {...verbatim} placeholder="Optional" />
          </FormField>
        </div>
      )}
      <FormField
        name="token"
        label="Token"
        hint={
          connection
            ? 'Leave it empty to keep the stored one.'
            : 'An account made for Detent works best, because nobody can request changes on their own pull request.'
        }
      >
        <Input type="password" autoComplete="new-password" />
      </FormField>
    </Form>
  );
}
