'use client';

import type { ReactNode } from 'react';
import { OwnGitHubToken } from '~/features/settings/github/own-token.tsx';
import { paths } from '~/shared/client/paths.ts';
import { useTRPCClient } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { Section } from '~/shared/layout/section.tsx';
import { Input } from '~/shared/ui/field.tsx';

export function AccountPage(): ReactNode {
  return (
    <>
      <Password />
      <OwnGitHubToken />
    </>
  );
}

function Password(): ReactNode {
  const client = useTRPCClient();
  const { user } = useWorkspace();
  const form = useForm({
    initial: { currentPassword: '', newPassword: '', again: '' },
    async onSubmit({ values: { again, ...passwords } }) {
      // Detent sends no email, so a slip of the finger would take the server's command line to undo.
      if (again !== passwords.newPassword) throw new Error('The two new passwords differ. Type them again.');
      await client.user.changePassword.mutate(passwords);
      location.assign(paths.signIn(location.pathname));
    },
  });

  return (
    <Section
      title="Your password"
      description={`You sign in as ${user.email}. A new password signs you out everywhere, here too. Your API tokens keep working.`}
    >
      <Form form={form} className="max-w-sm" actions={<Submit>Change password and sign out</Submit>}>
        {/* It tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={user.email} />
        <FormField name="currentPassword" label="Current password">
          <Input type="password" autoComplete="current-password" />
        </FormField>
        <FormField name="newPassword" label="New password" hint="At least 8 characters.">
          <Input type="password" autoComplete="new-password" />
        </FormField>
        <FormField name="again" label="Repeat the new password">
          <Input type="password" autoComplete="new-password" />
        </FormField>
      </Form>
    </Section>
  );
}
