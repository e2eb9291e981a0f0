'use client';

import { useMutation } from '@tanstack/react-query';
import { Cpu, Pencil, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { providerKinds } from '~/features/settings/providers/kinds.ts';
import { describePrice } from '~/features/settings/providers/price.ts';
import { ProviderForm } from '~/features/settings/providers/provider-form.tsx';
import { useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { NoRows, RemoveButton, Row, Rows, Section } from '~/shared/layout/section.tsx';
import { Button } from '~/shared/ui/button.tsx';
import { Dialog } from '~/shared/ui/dialog.tsx';
import { DialogButton } from '~/shared/ui/dialog-button.tsx';
import { Paged } from '~/shared/ui/paged.tsx';
import { Badge } from '~/shared/ui/status.tsx';
import { type Provider, useProviders } from '~/shared/workspace/lists.ts';

export function ProvidersPage(): ReactNode {
  return (
    <Section
      title="Providers"
      description="The models that agents use. An agent with no model of its own uses the default."
      action={
        <DialogButton
          icon={Plus}
          whyNot={useWhyNot('manageSettings')}
          dialog={(close) => <ProviderDialog onClose={close} />}
        >
          Add provider
        </DialogButton>
      }
    >
      <Paged query={useProviders()} empty={<NoRows icon={Cpu}>Agents cannot answer until a provider is added.</NoRows>}>
        {(providers) => (
          <Rows>
            {providers.map((provider) => (
              <ProviderRow key={provider.id} provider={provider} />
            ))}
          </Rows>
        )}
      </Paged>
    </Section>
  );
}

function ProviderRow({ provider }: { provider: Provider }): ReactNode {
  const trpc = useTRPC();
  const client = useTRPCClient();
  const whyNot = useWhyNot('manageSettings');
  const { id: providerId, workspaceId, kind, model, baseUrl, price, bindsThinking, isDefault } = provider;
  const hasCeiling = useWorkspace().workspace.monthlyCeilingMicros !== null;
  const setDefault = useMutation(trpc.provider.setDefault.mutationOptions());
  const test = useMutation(
    trpc.provider.test.mutationOptions({ onSuccess: () => toast.success(`The connection to ${model} works.`) }),
  );
  const quiet = { variant: 'ghost', size: 'sm', whyNot } as const;
  return (
    <Row
      title={model}
      badges={
        <>
          {isDefault && <Badge>Default</Badge>}
          {!provider.priceKnown && (
            <Badge tone={hasCeiling ? 'bad' : 'warn'}>{hasCeiling ? 'Needs a price' : 'Price unknown'}</Badge>
          )}
        </>
      }
      detail={[providerKinds[kind].label, baseUrl, price && describePrice(price)].filter(Boolean).join(' · ')}
    >
      {!isDefault && (
        <Button {...quiet} busy={setDefault.isPending} onClick={() => setDefault.mutate({ providerId })}>
          Make default
        </Button>
      )}
      <Button
        {...quiet}
        busy={test.isPending}
        onClick={() => test.mutate({ workspaceId, providerId, kind, model, baseUrl, bindsThinking })}
      >
        Test
      </Button>
      <DialogButton
        icon={Pencil}
        label={`Edit ${model}`}
        whyNot={whyNot}
        dialog={(close) => <ProviderDialog provider={provider} onClose={close} />}
      />
      <RemoveButton name={model} whyNot={whyNot} onConfirm={() => client.provider.remove.mutate({ providerId })}>
        Its key is deleted.{' '}
        {isDefault
          ? 'The oldest provider that is left becomes the default.'
          : 'Agents that use it go back to the default model.'}
      </RemoveButton>
    </Row>
  );
}

function ProviderDialog({ provider, onClose }: { provider?: Provider; onClose: () => void }): ReactNode {
  const untilPriced =
    useWorkspace().workspace.monthlyCeilingMicros === null
      ? 'Until this model has a price, its cost shows as unknown, and its turns are capped by tokens.'
      : 'Under a monthly ceiling, this model cannot be used until you enter its price or say that it is free.';
  const description =
    provider?.priceKnown === false ? untilPriced : 'A connection test makes one small request to the model.';
  return (
    <Dialog title={provider ? `Edit ${provider.model}` : 'Add a provider'} description={description} onClose={onClose}>
      <ProviderForm provider={provider} onSaved={onClose} />
    </Dialog>
  );
}
