'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { EntryLayout } from '~/features/account/entry-layout.tsx';
import { nextAddress } from '~/features/account/next-address.ts';
import { Pending } from '~/features/account/pending.tsx';
import { signIn } from '~/features/account/session.ts';
import { useTRPC } from '~/shared/client/trpc.ts';
import { FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { Input } from '~/shared/ui/field.tsx';
import { AwaitingSetup } from './setup-page.tsx';

export function SignInPage(): ReactNode {
  const needsSetup = useQuery(useTRPC().setup.needed.queryOptions());
  const form = useForm({
    initial: { email: '', password: '' },
    onSubmit: ({ values }) => signIn(values.email, values.password, nextAddress(location.href)),
  });
  if (needsSetup.data === undefined) return <Pending error={needsSetup.error} />;
  if (needsSetup.data) return <AwaitingSetup />;
  return (
    <EntryLayout title="Sign in to Detent">
      <Form
        form={form}
        actions={
          <Submit size="lg" className="w-full">
            Sign in
          </Submit>
        }
      >
        <FormField name="email" label="Email">
          <Input type="email" autoComplete="username" required autoFocus />
        </FormField>
        <FormField name="password" label="Password">
          <Input type="password" autoComplete="current-password" required />
        </FormField>
      </Form>
      <p className="mt-4 text-center text-muted text-xs">No account? Ask an admin for an invitation link.</p>
      <p className="text-balance text-center text-muted text-xs">
        Lost your password? Whoever runs Detent can set a new one with{' '}
        <code className="whitespace-nowrap">detent reset-password</code>.
      </p>
    </EntryLayout>
  );
}
