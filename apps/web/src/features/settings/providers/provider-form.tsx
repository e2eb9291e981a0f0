import type { ReactNode } from 'react';
import { useTRPCClient } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import { useCurrentForm } from '~/shared/form/context.ts';
import { pick } from '~/shared/form/edits.ts';
import { CheckboxField, ChoicesField, FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { Input, Select, verbatim } from '~/shared/ui/field.tsx';
import { Reveal } from '~/shared/ui/reveal.tsx';
import type { Provider } from '~/shared/workspace/lists.ts';
import { providerKinds } from './kinds.ts';
import { readPrice, typedPrice } from './price.ts';

type Kind = Provider['kind'];

const kindChoices = Object.entries(providerKinds).map(([kind, { label }]) => ({ value: kind as Kind, label }));

export function ProviderForm({ provider, onSaved }: { provider?: Provider; onSaved?: () => void }): ReactNode {
  const client = useTRPCClient();
  const { workspace, workspaceId } = useWorkspace();
  const form = useForm({
    initial: {
      ...connectionOf(provider?.kind ?? 'anthropic', provider),
      ...typedPrice(provider?.price),
      contextTokens: String(provider?.contextTokens ?? ''),
      maxOutputTokens: String(provider?.maxOutputTokens ?? ''),
      bindsThinking: String(provider?.bindsThinking ?? ''),
    },
    version: provider?.version,
    draft: `provider:${provider?.id ?? 'new'}`,
    secrets: ['apiKey'],
    async onSubmit({ values, changes, version, intent }) {
      const { kind, model, baseUrl, apiKey } = values;
      const abilities = {
        contextTokens: Number(values.contextTokens) || null,
        maxOutputTokens: Number(values.maxOutputTokens) || null,
        bindsThinking: kind === 'anthropic' && values.bindsThinking ? values.bindsThinking === 'true' : null,
      };
      const fields = { kind, model, baseUrl, apiKey, price: readPrice(values), ...abilities };
      if (intent === 'test') {
        await client.provider.test.mutate({ workspaceId, providerId: provider?.id, ...fields });
        return 'The connection works.';
      }
      const changed = Object.keys(changes).map((name) => (name in typedPrice() ? 'price' : name));
      // What is on show goes with a new model.
      if ('model' in changes) changed.push('price', ...Object.keys(abilities));
      await (provider
        ? client.provider.update.mutate({ providerId: provider.id, version, ...pick(fields, changed) })
        : client.provider.add.mutate({ workspaceId, ...fields }));
      return onSaved?.();
    },
  });

  const { kind, isFree, inputPerMillion, outputPerMillion, contextTokens, maxOutputTokens, bindsThinking } =
    form.values;
  const hasOverrides = Boolean(
    isFree || inputPerMillion || outputPerMillion || contextTokens || maxOutputTokens || bindsThinking,
  );
  const mayNeedPrice = provider?.priceKnown === false || workspace.monthlyCeilingMicros !== null;
  const actions = (
    <>
      <Submit>{provider ? 'Save' : 'Add provider'}</Submit>
      <Submit intent="test" isTrial variant="secondary">
        Test connection
      </Submit>
    </>
  );
  return (
    <Form form={form} actions={actions}>
      <ChoicesField
        name="kind"
        label="Provider"
        choices={kindChoices}
        onChoose={(chosen) => form.set(connectionOf(chosen, provider))}
      />
      <ConnectionFields key={kind} kind={kind} hasKey={provider?.kind === kind && provider.hasKey} />
      <Reveal label="Set a price or limits" shown={mayNeedPrice || hasOverrides}>
        <PriceFields isFree={isFree} />
        <AbilityFields kind={kind} />
      </Reveal>
    </Form>
  );
}

/** What a kind starts with. A key that was typed for one vendor must not go to another. */
function connectionOf(kind: Kind, provider?: Provider): { kind: Kind; model: string; baseUrl: string; apiKey: string } {
  const stored = provider?.kind === kind ? provider : undefined;
  const suggested = kind === 'openai-compatible' ? undefined : providerKinds[kind].models[0];
  return { kind, model: stored?.model ?? suggested ?? '', baseUrl: stored?.baseUrl ?? '', apiKey: '' };
}

function ConnectionFields({ kind, hasKey }: { kind: Kind; hasKey: boolean }): ReactNode {
  const { models, keyHint, urlHint } = providerKinds[kind];
  const isOwnServer = kind === 'openai-compatible';
  const { form } = useCurrentForm();
  const suggestions = models.map((name) => (
    <button
      key={name}
      type="button"
      className="mr-1.5 mb-0.5 h-6 rounded bg-hover px-1.5 hover:text-ink"
      onClick={() => form.set({ model: name })}
    >
      {name}
    </button>
  ));
  return (
    <>
      <FormField name="model" label="Model" hint={suggestions}>
        <Input {...verbatim} placeholder="As the provider names it" />
      </FormField>
      <FormField name="apiKey" label="API key" hint={hasKey ? 'Leave it empty to keep the stored key.' : keyHint}>
        <Input type="password" autoComplete="new-password" />
      </FormField>
      <Reveal label="Use a gateway" shown={isOwnServer || Boolean(form.values.baseUrl)}>
        <FormField name="baseUrl" label="Base URL" hint={urlHint}>
          <Input {...verbatim} inputMode="url" placeholder={isOwnServer ? 'http://localhost:11434/v1' : 'Optional'} />
        </FormField>
      </Reveal>
    </>
  );
}

function PriceFields({ isFree }: { isFree: boolean }): ReactNode {
  const dollars = { type: 'number', min: 0, max: 10_000, step: 'any' };
  const hint = '$ per million tokens';
  return (
    <div className="grid gap-4">
      <CheckboxField name="isFree" label="This model is free" hint="Such as one that runs on your own machine." />
      {!isFree && (
        <div className="grid grid-cols-2 gap-4">
          <FormField name="inputPerMillion" label="Input price" hint={hint}>
            <Input {...dollars} />
          </FormField>
          <FormField name="outputPerMillion" label="Output price" hint={hint}>
            <Input {...dollars} />
          </FormField>
          <FormField name="cacheReadPerMillion" label="Cache read price" hint={hint}>
            <Input {...dollars} placeholder="Same as input" />
          </FormField>
          <FormField name="cacheWritePerMillion" label="Cache write price" hint={hint}>
            <Input {...dollars} placeholder="Same as input" />
          </FormField>
        </div>
      )}
    </div>
  );
}

function AbilityFields({ kind }: { kind: Kind }): ReactNode {
  return (
    <>
      <div className="grid grid-cols-2 gap-4">
        <FormField name="contextTokens" label="Context size" hint="In tokens">
          <Input type="number" min={4000} max={100_000_000} placeholder="Automatic" />
        </FormField>
        <FormField name="maxOutputTokens" label="Longest reply" hint="In tokens, up to ¼ of the context">
          <Input type="number" min={1000} max={1_000_000} placeholder="Automatic" />
        </FormField>
      </div>
      {kind === 'anthropic' && (
        <FormField
          name="bindsThinking"
          label="Thinking is tied to the prompt"
          hint="Choose Yes if the model refuses its own thinking after a change of mode."
        >
          <Select>
            <option value="">Automatic</option>
            <option value="true">Yes</option>
            <option value="false">No</option>
          </Select>
        </FormField>
      )}
    </>
  );
}
