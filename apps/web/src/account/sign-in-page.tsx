'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '~/client/trpc.ts';
import { FormField } from '~/form/fields.tsx';
import { Form, Submit } from '~/form/form.tsx';
import { useForm } from '~/form/use-form.ts';
import { Input } from '~/ui/field.tsx';
import { Doorway } from './doorway.tsx';
import { nextAddress } from './next-address.ts';
import { Pending } from './pending.tsx';
import { signIn } from './session.ts';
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
    <Doorway title="Sign in to Detent">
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
    </Doorway>
  );
}
