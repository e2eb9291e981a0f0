import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { type Outputs, useTRPC, useTRPCClient } from '~/shared/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { ifChanged } from '~/shared/form/edits.ts';
import { FormField } from '~/shared/form/fields.tsx';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { Section } from '~/shared/layout/section.tsx';
import { Button } from '~/shared/ui/button.tsx';
import { ButtonLink } from '~/shared/ui/button-link.tsx';
import { Dialog } from '~/shared/ui/dialog.tsx';
import { Input } from '~/shared/ui/field.tsx';
import { Meter } from '~/shared/ui/meter.tsx';
import { itemsOf } from '~/shared/ui/paged.tsx';
import { Loaded } from '~/shared/ui/states.tsx';
import { Callout } from '~/shared/ui/status.tsx';
import { count } from '~/shared/wording/count.ts';
import { describeCost, dollars } from '~/shared/wording/usage.ts';
import { useProviders } from '~/shared/workspace/lists.ts';
import { asDollars, asMicros } from './dollars.ts';

const nearShare = 0.8;

export function Month(): ReactNode {
  const { workspace, workspaceId } = useWorkspace();
  const [isEditing, setIsEditing] = useState(false);
  const month = useQuery(useTRPC().usage.month.queryOptions({ workspaceId }, { staleTime: 0 }));
  const edit = (
    <Button size="sm" whyNot={useWhyNot('manageSettings')} onClick={() => setIsEditing(true)}>
      {workspace.monthlyCeilingMicros ? 'Change ceiling' : 'Set a ceiling'}
    </Button>
  );
  return (
    <Section
      title="This month"
      description="By the calendar in UTC. No request starts that could pass the ceiling."
      action={edit}
    >
      <Loaded query={month}>{(spent) => <Spent {...spent} />}</Loaded>
      {isEditing && <CeilingDialog close={() => setIsEditing(false)} />}
    </Section>
  );
}

function Spent({ knownMicros, unpricedRequests, ceilingMicros }: Outputs['usage']['month']): ReactNode {
  const left = ceilingMicros === null ? Number.POSITIVE_INFINITY : ceilingMicros - knownMicros;
  const isNear = ceilingMicros !== null && knownMicros >= ceilingMicros * nearShare;
  const tone = left <= 0 ? 'bad' : 'warn';
  return (
    <div className="grid grid-cols-1 gap-3 rounded-lg border p-4">
      <p className="text-muted text-sm tabular-nums">
        <span className="mr-1 font-semibold text-ink text-lg">
          {describeCost({ knownMicros, costMicros: unpricedRequests > 0 ? null : knownMicros })}
        </span>{' '}
        {ceilingMicros === null ? 'with no ceiling' : `of ${dollars(ceilingMicros)}`}
      </p>
      {ceilingMicros !== null && (
        <Meter label="Spent of the ceiling" value={knownMicros} max={ceilingMicros} tone={isNear ? tone : 'mode'} />
      )}
      {isNear && (
        <Callout tone={tone}>
          {left <= 0
            ? 'The ceiling is reached. Turns stop until an admin raises it or the month ends.'
            : `${dollars(left)} is left. A turn stops when its next request could cost more than that.`}
        </Callout>
      )}
      {unpricedRequests > 0 && (
        <Callout>{count(unpricedRequests, 'request')} had no known price. A ceiling counts only what has one.</Callout>
      )}
      {ceilingMicros !== null && <NeedPrices until="Turns on such a model stop" />}
    </div>
  );
}

/** Names the models that a ceiling cannot count. */
function NeedPrices({ until }: { until: string }): ReactNode {
  const { workspaceId } = useWorkspace();
  const models = itemsOf(useProviders())?.flatMap(({ model, priceKnown }) => (priceKnown ? [] : model)) ?? [];
  if (models.length === 0) return null;
  const prices = (
    <ButtonLink href={paths.settings(workspaceId, 'providers')} size="sm">
      See providers
    </ButtonLink>
  );
  return (
    <Callout tone="warn" action={prices}>
      No price is known for {new Intl.ListFormat('en').format(new Set(models))}. {until} until an admin enters one, or
      says that the model is free.
    </Callout>
  );
}

function CeilingDialog({ close }: { close: () => void }): ReactNode {
  const client = useTRPCClient();
  const { workspace, workspaceId } = useWorkspace();
  const form = useForm({
    initial: { monthlyCeilingMicros: asDollars(workspace.monthlyCeilingMicros) },
    version: workspace.version,
    draft: 'ceiling',
    async onSubmit({ changes, version }) {
      const monthlyCeilingMicros = ifChanged(changes.monthlyCeilingMicros, (typed) => asMicros(typed) || null);
      await client.workspace.update.mutate({ workspaceId, version, monthlyCeilingMicros });
      close();
    },
  });
  return (
    <Dialog title="Monthly ceiling" description="It applies at once, also to turns that are running." onClose={close}>
      <Form form={form} actions={<Submit>Save</Submit>}>
        <FormField name="monthlyCeilingMicros" label="Dollars per month" hint="Leave it empty for no ceiling.">
          <Input type="number" min={0.01} max={1e9} step="any" />
        </FormField>
        {workspace.monthlyCeilingMicros === null && <NeedPrices until="No ceiling can be set" />}
      </Form>
    </Dialog>
  );
}
