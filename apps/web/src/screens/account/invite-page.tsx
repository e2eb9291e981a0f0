'use client';

import { useQuery } from '@tanstack/react-query';
import { useParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { EntryLayout } from '~/features/account/entry-layout.tsx';
import { HomeLink } from '~/features/account/error-pages.tsx';
import { Pending } from '~/features/account/pending.tsx';
import { signIn } from '~/features/account/session.ts';
import { roleTexts } from '~/features/settings/members/roles.ts';
import { paths } from '~/shared/client/paths.ts';
import { errorData, type Outputs, useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { Input } from '~/shared/ui/field.tsx';
import { Callout } from '~/shared/ui/status.tsx';

export function InvitePage(): ReactNode {
  const trpc = useTRPC();
  const { token } = useParams<{ token: string }>();
  const { data: invitation, error } = useQuery(trpc.invitation.describe.queryOptions({ token }));
  const me = useQuery(trpc.user.me.queryOptions());
  if (errorData(error)?.code === 'NOT_FOUND') {
    return (
      <EntryLayout title="This link no longer works" description={error?.message}>
        <HomeLink />
      </EntryLayout>
    );
  }
  if (!invitation || me.data === undefined) return <Pending error={error ?? me.error} />;
  return <Join token={token} invitation={invitation} signedInAs={me.data?.email} />;
}

interface JoinProps {
  readonly token: string;
  readonly invitation: Outputs['invitation']['describe'];
  readonly signedInAs: string | undefined;
}

function Join({ token, invitation, signedInAs }: JoinProps): ReactNode {
  const client = useTRPCClient();
  const { email, hasAccount, role, workspaceName } = invitation;
  const isSignedIn = signedInAs === email;
  const form = useForm({
    initial: { email, name: '', password: '' },
    async onSubmit({ values: { name, password } }) {
      const { workspaceId } = await client.member.accept.mutate({
        token,
        name: hasAccount ? undefined : name,
        password: isSignedIn ? undefined : password,
      });
      if (isSignedIn) location.replace(paths.workspace(workspaceId));
      else await signIn(email, password, paths.workspace(workspaceId));
    },
  });

  return (
    <EntryLayout
      title={`Join ${workspaceName}`}
      description={`You are invited with the ${roleTexts[role].label} role.`}
    >
      <Form
        form={form}
        actions={
          <Submit size="lg" className="w-full">
            Join workspace
          </Submit>
        }
      >
        {signedInAs && !isSignedIn && (
          <Callout>You are signed in as {signedInAs}. Joining switches to the account below.</Callout>
        )}
        <FormField name="email" label="Email">
          <Input readOnly autoComplete="username" className="bg-sunken text-muted" />
        </FormField>
        {!hasAccount && (
          <FormField name="name" label="Your name">
            <Input autoComplete="name" autoFocus />
          </FormField>
        )}
        {!isSignedIn && (
          <FormField
            name="password"
            label="Password"
            hint={hasAccount ? 'You already have an account. Enter its password.' : 'At least 8 characters.'}
          >
            <Input
              type="password"
              autoComplete={hasAccount ? 'current-password' : 'new-password'}
              autoFocus={hasAccount}
            />
          </FormField>
        )}
      </Form>
    </EntryLayout>
  );
}
