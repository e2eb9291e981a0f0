import { webhookEvents } from '@detent/github/permissions';
import { KeyRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTRPCClient } from '~/shared/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { RemoveButton, Section } from '~/shared/layout/section.tsx';
import { CopyButton } from '~/shared/ui/copy-button.tsx';
import { Dialog } from '~/shared/ui/dialog.tsx';
import { DialogButton } from '~/shared/ui/dialog-button.tsx';
import { Input } from '~/shared/ui/field.tsx';
import { Callout } from '~/shared/ui/status.tsx';
import { dayAndTime } from '~/shared/ui/time.tsx';
import type { GitHubConnection } from '~/shared/workspace/lists.ts';
import { ShownOnce } from '../shown-once.tsx';

export function Webhook({ connection, url }: { connection: GitHubConnection; url: string }): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();
  const whyNot = useWhyNot('manageSettings');
  const { webUrl, apiUrl, version, hasWebhookSecret, deliveredAt, deliveryRefusedAt } = connection;
  const save = (webhookSecret: string | null): Promise<unknown> =>
    client.github.connect.mutate({ workspaceId, version, webUrl, apiUrl, webhookSecret });
  return (
    <Section
      title="Webhook"
      description="Optional. Detent polls GitHub, so reviews work on a laptop too. Where GitHub can reach Detent, a webhook on the repository or its organization starts them at once."
    >
      {deliveryRefusedAt && (
        <Callout tone="bad">
          The last delivery was refused, {dayAndTime(deliveryRefusedAt)}:{' '}
          {hasWebhookSecret ? 'it was not signed with the secret that is stored here' : 'no secret is stored here'}. Set
          the same secret here and on GitHub. Until then Detent goes on polling.
        </Callout>
      )}
      <dl className="divide-y rounded-lg border text-sm">
        <Setting name="Payload URL">
          <code className="wrap-anywhere min-w-0 flex-1 text-xs">{url}</code>
          <CopyButton text={url} label="Copy the payload URL" />
        </Setting>
        <Setting name="Content type">
          <code className="text-xs">application/json</code>
        </Setting>
        <Setting name="Secret">
          <span className="flex-1 text-muted">
            {hasWebhookSecret ? 'Stored' : 'None, so every delivery is refused'}
          </span>
          <DialogButton
            size="sm"
            icon={KeyRound}
            whyNot={whyNot}
            dialog={(close) => <SecretDialog save={save} onClose={close} />}
          >
            {hasWebhookSecret ? 'Replace secret' : 'Set secret'}
          </DialogButton>
          {hasWebhookSecret && (
            <RemoveButton name="the webhook secret" whyNot={whyNot} onConfirm={() => save(null)}>
              Deliveries will be refused. Detent goes on polling.
            </RemoveButton>
          )}
        </Setting>
        {hasWebhookSecret && (
          <Setting name="Last accepted">
            <span className="text-muted">{deliveredAt ? dayAndTime(deliveredAt) : 'Nothing yet'}</span>
          </Setting>
        )}
        <Setting name="Events">
          <ul className="grid grid-cols-1 gap-1.5 py-1">
            {webhookEvents.map(({ event, label, why }) => (
              <li key={event}>
                {label}
                <span className="block text-muted text-xs">{why}</span>
              </li>
            ))}
          </ul>
        </Setting>
      </dl>
    </Section>
  );
}

function Setting({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid gap-x-4 py-2 pr-2.5 pl-4 sm:grid-cols-[8rem_1fr]">
      <dt className="py-1 font-medium">{name}</dt>
      <dd className="flex min-w-0 items-center gap-1">{children}</dd>
    </div>
  );
}

function SecretDialog({
  save,
  onClose,
}: {
  save: (secret: string) => Promise<unknown>;
  onClose: () => void;
}): ReactNode {
  const [made, setMade] = useState<string>();
  const form = useForm({
    initial: { webhookSecret: '' },
    async onSubmit({ values }) {
      const given = values.webhookSecret.trim();
      const secret = given || randomSecret();
      await save(secret);
      if (given) onClose();
      else setMade(secret);
    },
  });

  return (
    <Dialog
      title="Webhook secret"
      description="GitHub signs each delivery with it, so both need the same one."
      onClose={onClose}
    >
      {made ? (
        <ShownOnce label="Secret" secret={made} onDone={onClose} />
      ) : (
        <Form form={form} actions={<Submit>Save secret</Submit>}>
          <FormField name="webhookSecret" label="Secret" hint="Leave it empty, and Detent makes one for you to copy.">
            <Input type="password" autoComplete="new-password" />
          </FormField>
        </Form>
      )}
    </Dialog>
  );
}

/** `crypto.randomUUID` is missing where a team reaches Detent over plain HTTP. */
function randomSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
