import type { ReactNode } from 'react';
import { useTRPCClient } from '~/shared/client/trpc.ts';
import { Form, Submit } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { BudgetFields, initialBudget, requiredBudget } from '~/shared/runs/budget-fields.tsx';
import type { Run } from '~/shared/runs/use-run.ts';
import { Dialog } from '~/shared/ui/dialog.tsx';
import { describeCost, describeTokens } from '~/shared/wording/usage.ts';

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
