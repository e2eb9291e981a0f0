'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { Lock, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { isFailing } from '~/features/settings/failing-pages.ts';
import { type Outputs, useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { NoRows, RemoveButton, Row, Rows, Section } from '~/shared/layout/section.tsx';
import { Button } from '~/shared/ui/button.tsx';
import { Input, verbatim } from '~/shared/ui/field.tsx';
import { Loaded } from '~/shared/ui/states.tsx';
import { Badge, Callout } from '~/shared/ui/status.tsx';
import { dayAndTime } from '~/shared/ui/time.tsx';

type Webhook = NonNullable<Outputs['webhook']['get']>;

export function WebhookPage(): ReactNode {
  const { workspaceId } = useWorkspace();
  const whyNot = useWhyNot('manageSettings');
  const query = useQuery(useTRPC().webhook.get.queryOptions({ workspaceId }, { enabled: !whyNot, staleTime: 0 }));
  return (
    <Section
      title="Inbox webhook"
      description="Posts what enters the inbox to Slack, or to a service that takes Slack's format, with a link. Everyone in that channel sees names of spaces, questions and summaries, but no command or diff."
    >
      {whyNot ? (
        <NoRows icon={Lock}>{whyNot}</NoRows>
      ) : (
        <Loaded query={query}>
          {(webhook) => (
            <>
              {webhook && <Status webhook={webhook} reload={query.refetch} />}
              <AddressForm webhook={webhook} />
            </>
          )}
        </Loaded>
      )}
    </Section>
  );
}

function AddressForm({ webhook }: { webhook: Webhook | null }): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();
  const form = useForm({
    initial: { url: '' },
    version: webhook?.version ?? 0,
    onSubmit: ({ values, version }) => client.webhook.set.mutate({ workspaceId, version, ...values }),
  });
  return (
    <Form form={form} actions={<Submit>Save</Submit>}>
      <FormField
        name="url"
        label={webhook ? 'New address' : 'Address'}
        hint="In Slack, add an incoming webhook to a channel and copy its address. It is stored encrypted, and never shown again."
      >
        <Input {...verbatim} className="font-mono" placeholder="https://hooks.slack.com/services/…" />
      </FormField>
    </Form>
  );
}

function Status({ webhook, reload }: { webhook: Webhook; reload: () => unknown }): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();
  const { createdAt, deliveredAt, failedAt, failure } = webhook;
  const test = useMutation({
    mutationFn: () => client.webhook.test.mutate({ workspaceId }),
    onSuccess: () => toast.success('The test was delivered.'),
    onSettled: () => reload(),
  });
  const badge = isFailing(webhook) ? (
    <Badge tone="bad">Failing</Badge>
  ) : (
    deliveredAt && <Badge tone="good">Working</Badge>
  );
  return (
    <>
      <Rows>
        <Row
          title={`Address saved ${dayAndTime(createdAt)}`}
          badges={badge}
          detail={deliveredAt ? `Last delivered ${dayAndTime(deliveredAt)}` : 'Nothing has been delivered yet.'}
        >
          <Button size="sm" icon={Send} busy={test.isPending} onClick={() => test.mutate()}>
            Send a test
          </Button>
          <RemoveButton name="the webhook" onConfirm={() => client.webhook.remove.mutate({ workspaceId })}>
            Nothing more is posted. The inbox itself stays as it is.
          </RemoveButton>
        </Row>
      </Rows>
      {failedAt && (
        <Callout tone={isFailing(webhook) ? 'bad' : 'neutral'}>
          Last failure, {dayAndTime(failedAt)}: {failure}
        </Callout>
      )}
    </>
  );
}
