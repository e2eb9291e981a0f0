import { type ReactNode, useState } from 'react';
import { useTRPCClient } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { Dialog } from '~/shared/ui/dialog.tsx';
import { Input, LabelledOptions, Select } from '~/shared/ui/field.tsx';
import { ShownOnce } from '../shown-once.tsx';
import { ClientLines } from './client-lines.tsx';

const dayMs = 24 * 60 * 60 * 1000;
const lifetimes = { 1: 'In a day', 7: 'In 7 days', 30: 'In 30 days', 90: 'In 90 days', 365: 'In a year' };

export function NewTokenDialog({ onClose }: { onClose: () => void }): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();
  const [token, setToken] = useState<string>();
  const form = useForm({
    initial: { name: '', days: '90' },
    draft: 'token',
    async onSubmit({ values: { name, days } }) {
      const expiresAt = days ? new Date(Date.now() + Number(days) * dayMs).toISOString() : null;
      setToken((await client.token.create.mutate({ workspaceId, name, expiresAt })).token);
    },
  });

  return (
    <Dialog title="New API token" description="It acts as you, in this workspace only." onClose={onClose}>
      {token ? (
        <ShownOnce label="Token" secret={token} onDone={onClose}>
          <ClientLines token={token} />
        </ShownOnce>
      ) : (
        <Form form={form} actions={<Submit>Create token</Submit>}>
          <FormField name="name" label="Name">
            <Input autoComplete="off" placeholder="What it is for" />
          </FormField>
          <FormField name="days" label="Expires">
            <Select>
              <LabelledOptions of={lifetimes} />
              <option value="">Never</option>
            </Select>
          </FormField>
        </Form>
      )}
    </Dialog>
  );
}
