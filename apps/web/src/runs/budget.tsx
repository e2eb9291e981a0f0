import { type Budget, describeBudget } from '@detent/plans';
import type { ReactNode } from 'react';
import { useTRPCClient } from '~/client/trpc.ts';
import { describeCost } from '~/composer/usage.ts';
import { Dialog } from '~/ui/dialog.tsx';
import { Input } from '~/ui/field.tsx';
import { Form, FormField, Submit, type Typed } from '~/ui/form.tsx';
import type { Run } from './use-run.ts';
import { describeTokens } from './wording.ts';

export function BudgetFields({ budget = {}, empty }: { budget?: Budget; empty: string }): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-4">
      <FormField name="budget.maxCostUsd" label="Cost ceiling, in dollars">
        <Input type="number" min={0.000001} max={1e6} step="any" placeholder={empty} defaultValue={budget.maxCostUsd} />
      </FormField>
      <FormField name="budget.maxTokens" label="Token ceiling">
        <Input type="number" min={1} placeholder={empty} defaultValue={budget.maxTokens} />
      </FormField>
    </div>
  );
}

export function typedBudget(typed: Typed): Budget {
  const ceiling = (name: keyof Budget): number | undefined => Number(typed(`budget.${name}`)) || undefined;
  return { maxCostUsd: ceiling('maxCostUsd'), maxTokens: ceiling('maxTokens') };
}

export function requiredBudget(typed: Typed): Budget {
  const budget = typedBudget(typed);
  if (!describeBudget(budget)) throw new Error('A run always has a budget. Fill in at least one ceiling.');
  return budget;
}

export function BudgetDialog({ run, onClose }: { run: Run; onClose: () => void }): ReactNode {
  const client = useTRPCClient();
  async function save(typed: Typed): Promise<void> {
    await client.run.setBudget.mutate({ runId: run.id, budget: requiredBudget(typed) });
    onClose();
  }
  const soFar = `${describeTokens(run.spent.tokens)} (${describeCost(run.spent).toLowerCase()})`;
  return (
    <Dialog
      title="The run’s budget"
      description={`It has used ${soFar}, which counts towards the ceilings. It pauses before a request that could pass one.`}
      onClose={onClose}
    >
      <Form onSubmit={save} actions={<Submit>{run.pause?.cause === 'budget' ? 'Save and resume' : 'Save'}</Submit>}>
        <BudgetFields budget={run.budget} empty="None" />
      </Form>
    </Dialog>
  );
}
