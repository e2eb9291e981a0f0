'use client';

import { useQuery } from '@tanstack/react-query';
import { useParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { paths } from '~/client/paths.ts';
import { errorData, useTRPC, useTRPCClient } from '~/client/trpc.ts';
import { roleTexts } from '~/settings/members/roles.ts';
import { Input } from '~/ui/field.tsx';
import { Form, FormField, Submit, type Typed } from '~/ui/form.tsx';
import { Callout } from '~/ui/status.tsx';
import { HomeLink } from './dead-ends.tsx';
import { Doorway } from './doorway.tsx';
import { Pending } from './pending.tsx';
import { signIn } from './session.ts';

export function InvitePage(): ReactNode {
  const trpc = useTRPC();
  const client = useTRPCClient();
  const { token } = useParams<{ token: string }>();
  const { data: invitation, error } = useQuery(trpc.invitation.describe.queryOptions({ token }));
  const me = useQuery(trpc.user.me.queryOptions());
  if (errorData(error)?.code === 'NOT_FOUND') {
    return (
      <Doorway title="This link no longer works" description={error?.message}>
        <HomeLink />
      </Doorway>
    );
  }
  if (!invitation || me.data === undefined) return <Pending error={error ?? me.error} />;

  const { email, hasAccount, role, workspaceName } = invitation;
  const isSignedIn = me.data?.email === email;

  async function accept(typed: Typed): Promise<void> {
    const { workspaceId } = await client.member.accept.mutate({
      token,
      name: hasAccount ? undefined : typed('name'),
      password: isSignedIn ? undefined : typed('password'),
    });
    if (isSignedIn) location.replace(paths.workspace(workspaceId));
    else await signIn(email, typed('password'), paths.workspace(workspaceId));
  }

  return (
    <Doorway title={`Join ${workspaceName}`} description={`You are invited with the ${roleTexts[role].label} role.`}>
      <Form
        onSubmit={accept}
        actions={
          <Submit size="lg" className="w-full">
            Join workspace
          </Submit>
        }
      >
        {me.data && !isSignedIn && (
          <Callout>You are signed in as {me.data.email}. Joining switches to the account below.</Callout>
        )}
        <FormField name="email" label="Email">
          <Input readOnly value={email} autoComplete="username" className="bg-sunken text-muted" />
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
    </Doorway>
  );
}
