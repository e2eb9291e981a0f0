import { type Budget, describeBudget } from '@detent/plans';
import type { ReactNode } from 'react';
import { useTRPCClient } from '~/client/trpc.ts';
import { describeCost } from '~/composer/usage.ts';
import { FormField } from '~/form/fields.tsx';
import { Form, Submit } from '~/form/form.tsx';
import { useForm } from '~/form/use-form.ts';
import { Dialog } from '~/ui/dialog.tsx';
import { Input } from '~/ui/field.tsx';
import type { Run } from './use-run.ts';
import { describeTokens } from './wording.ts';

type BudgetValues = Record<keyof Budget, string>;

/** The part of a form's `initial` for `BudgetFields`. */
export function initialBudget({ maxCostUsd, maxTokens }: Budget = {}): BudgetValues {
  return { maxCostUsd: String(maxCostUsd ?? ''), maxTokens: String(maxTokens ?? '') };
}

export function BudgetFields({ empty }: { empty: string }): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-4">
      <FormField name="maxCostUsd" label="Cost ceiling, in dollars">
        <Input type="number" min={0.000001} max={1e6} step="any" placeholder={empty} />
      </FormField>
      <FormField name="maxTokens" label="Token ceiling">
        <Input type="number" min={1} placeholder={empty} />
      </FormField>
    </div>
  );
}

export function typedBudget(typed: BudgetValues): Budget {
  const ceiling = (name: keyof Budget): number | undefined => Number(typed[name]) || undefined;
  return { maxCostUsd: ceiling('maxCostUsd'), maxTokens: ceiling('maxTokens') };
}

export function requiredBudget(typed: BudgetValues): Budget {
  const budget = typedBudget(typed);
  if (!describeBudget(budget)) throw new Error('A run always has a budget. Fill in at least one ceiling.');
  return budget;
}

export function BudgetDialog({ run, onClose }: { run: Run; onClose: () => void }): ReactNode {
  const client = useTRPCClient();
  const form = useForm({
    initial: initialBudget(run.budget),
    version: run.version,
    draft: `budget:${run.id}`,
    onSubmit: ({ values, version }) =>
      client.run.setBudget.mutate({ runId: run.id, version, budget: requiredBudget(values) }).then(onClose),
  });
  const soFar = `${describeTokens(run.spent.tokens)} (${describeCost(run.spent).toLowerCase()})`;
  return (
    <Dialog
      title="The run’s budget"
      description={`It has used ${soFar}, which counts towards the ceilings. It pauses before a request that could pass one.`}
      onClose={onClose}
    >
      <Form form={form} actions={<Submit>{run.pause?.cause === 'budget' ? 'Save and resume' : 'Save'}</Submit>}>
        <BudgetFields empty="None" />
      </Form>
    </Dialog>
  );
}
