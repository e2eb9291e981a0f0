import { type ReactNode, useState } from 'react';
import { useTRPCClient } from '~/client/trpc.ts';
import { useWorkspace } from '~/client/workspace.ts';
import { Choices } from '~/ui/choices.tsx';
import { Input, verbatim } from '~/ui/field.tsx';
import { Form, FormField, Submit, type Typed } from '~/ui/form.tsx';
import { Reveal } from '~/ui/reveal.tsx';
import type { Provider } from '../lists.ts';
import { providerKinds } from './kinds.ts';

type Kind = Provider['kind'];

const kindChoices = Object.entries(providerKinds).map(([kind, { label }]) => ({ value: kind as Kind, label }));

export function ProviderForm({ provider, onSaved }: { provider?: Provider; onSaved?: () => void }): ReactNode {
  const client = useTRPCClient();
  const { workspaceId } = useWorkspace();
  const [kind, setKind] = useState<Kind>(provider?.kind ?? 'anthropic');

  async function submit(typed: Typed): Promise<string | undefined> {
    const fields = {
      kind,
      model: typed('model'),
      baseUrl: typed('baseUrl'),
      apiKey: typed('apiKey'),
      price: readPrice(typed),
      contextTokens: Number(typed('contextTokens')) || null,
    };
    if (typed('intent') === 'test') {
      await client.provider.test.mutate({ workspaceId, providerId: provider?.id, ...fields });
      return 'The connection works.';
    }
    await (provider
      ? client.provider.update.mutate({ providerId: provider.id, ...fields })
      : client.provider.add.mutate({ workspaceId, ...fields }));
    onSaved?.();
    return undefined;
  }

  const actions = (
    <>
      <Submit>{provider ? 'Save' : 'Add provider'}</Submit>
      <Submit intent="test" variant="secondary">
        Test connection
      </Submit>
    </>
  );
  return (
    <Form onSubmit={submit} actions={actions}>
      <Choices name="kind" label="Provider" choices={kindChoices} value={kind} onChange={setKind} />
      {/* A key that was typed for one vendor must not go to another. */}
      <ConnectionFields key={kind} kind={kind} stored={provider?.kind === kind ? provider : undefined} />
      <Reveal
        label="Set a price or context size"
        shown={provider && (!provider.priceKnown || Boolean(provider.price ?? provider.contextTokens))}
      >
        <LimitFields stored={provider} />
      </Reveal>
    </Form>
  );
}

function ConnectionFields({ kind, stored }: { kind: Kind; stored?: Provider }): ReactNode {
  const { models, keyHint, urlHint } = providerKinds[kind];
  const isOwnServer = kind === 'openai-compatible';
  const [model, setModel] = useState(stored?.model ?? (isOwnServer ? '' : models[0]));
  const suggestions = models.map((name) => (
    <button
      key={name}
      type="button"
      className="mr-1.5 mb-0.5 h-6 rounded bg-hover px-1.5 hover:text-ink"
      onClick={() => setModel(name)}
    >
      {name}
    </button>
  ));
  return (
    <>
      <FormField name="model" label="Model" hint={suggestions}>
        <Input
          {...verbatim}
          placeholder="As the provider names it"
          value={model}
          onChange={(event) => setModel(event.target.value)}
        />
      </FormField>
      <FormField
        name="apiKey"
        label="API key"
        hint={stored?.hasKey ? 'Leave it empty to keep the stored key.' : keyHint}
      >
        <Input type="password" autoComplete="new-password" />
      </FormField>
      <Reveal label="Use a gateway" shown={isOwnServer || Boolean(stored?.baseUrl)}>
        <FormField name="baseUrl" label="Base URL" hint={urlHint}>
          <Input
            {...verbatim}
            inputMode="url"
            placeholder={isOwnServer ? 'http://localhost:11434/v1' : 'Optional'}
            defaultValue={stored?.baseUrl ?? ''}
          />
        </FormField>
      </Reveal>
    </>
  );
}

function LimitFields({ stored }: { stored?: Provider }): ReactNode {
  const dollars = { type: 'number', min: 0, max: 10_000, step: 'any' };
  return (
    <div className="grid gap-4 sm:grid-cols-3">
      <FormField name="price.inputPerMillion" label="Input price" hint="$ per million tokens">
        <Input {...dollars} defaultValue={stored?.price?.inputPerMillion} />
      </FormField>
      <FormField name="price.outputPerMillion" label="Output price" hint="$ per million tokens">
        <Input {...dollars} defaultValue={stored?.price?.outputPerMillion} />
      </FormField>
      <FormField name="contextTokens" label="Context size" hint="In tokens">
        <Input type="number" min={4000} max={100_000_000} defaultValue={stored?.contextTokens ?? ''} />
      </FormField>
    </div>
  );
}

function readPrice(typed: Typed): Provider['price'] {
  const [input, output] = [typed('price.inputPerMillion'), typed('price.outputPerMillion')];
  if (!input && !output) return null;
  if (!input || !output) throw new Error('Enter both the input price and the output price, or neither.');
  return { inputPerMillion: Number(input), outputPerMillion: Number(output) };
}
