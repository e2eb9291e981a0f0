'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '~/client/trpc.ts';
import { Input } from '~/ui/field.tsx';
import { Form, FormField, Submit } from '~/ui/form.tsx';
import { Doorway } from './doorway.tsx';
import { nextAddress } from './next-address.ts';
import { Pending } from './pending.tsx';
import { signIn } from './session.ts';
import { AwaitingSetup } from './setup-page.tsx';

export function SignInPage(): ReactNode {
  const needsSetup = useQuery(useTRPC().setup.needed.queryOptions());
  if (needsSetup.data === undefined) return <Pending error={needsSetup.error} />;
  if (needsSetup.data) return <AwaitingSetup />;
  return (
    <Doorway title="Sign in to Detent">
      <Form
        onSubmit={(typed) => signIn(typed('email'), typed('password'), nextAddress(location.href))}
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
