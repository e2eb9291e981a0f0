'use client';

import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { EntryLayout } from '~/features/account/entry-layout.tsx';
import { HomeLink } from '~/features/account/error-pages.tsx';
import { Pending } from '~/features/account/pending.tsx';
import { signIn } from '~/features/account/session.ts';
import { paths } from '~/shared/client/paths.ts';
import { useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { Input } from '~/shared/ui/field.tsx';

export function SetupPage(): ReactNode {
  const token = useSearchParams().get('token')?.trim();
  const needed = useQuery(useTRPC().setup.needed.queryOptions());
  if (needed.data === undefined) return <Pending error={needed.error} />;
  if (needed.data) return token ? <SetupForm token={token} /> : <AwaitingSetup />;
  return (
    <EntryLayout title="Detent is already set up" description="The setup link works only once.">
      <HomeLink />
    </EntryLayout>
  );
}

export function AwaitingSetup(): ReactNode {
  return (
    <EntryLayout
      title="Detent is almost ready"
      description="To create the first account, open the setup link that Detent printed in the terminal when it started."
    />
  );
}

function SetupForm({ token }: { token: string }): ReactNode {
  const client = useTRPCClient();
  const form = useForm({
    initial: { name: '', email: '', password: '', workspaceName: '' },
    async onSubmit({ values }) {
      const { workspaceId } = await client.setup.complete.mutate({ ...values, token });
      await signIn(values.email, values.password, paths.workspace(workspaceId));
    },
  });

  return (
    <EntryLayout title="Set up Detent" description="Create the first admin's account, and a workspace for your team.">
      <Form
        form={form}
        actions={
          <Submit size="lg" className="w-full">
            Create workspace
          </Submit>
        }
      >
        <FormField name="name" label="Your name">
          <Input autoComplete="name" autoFocus />
        </FormField>
        <FormField name="email" label="Email">
          <Input type="email" autoComplete="username" />
        </FormField>
        <FormField name="password" label="Password" hint="At least 8 characters.">
          <Input type="password" autoComplete="new-password" />
        </FormField>
        <FormField name="workspaceName" label="Workspace name">
          <Input autoComplete="organization" placeholder="Your team or company" />
        </FormField>
      </Form>
    </EntryLayout>
  );
}
