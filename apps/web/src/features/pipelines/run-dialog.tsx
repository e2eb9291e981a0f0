import { type Autonomy, autonomies } from '@detent/modes';
import { budgetOrDefault, describeBudget } from '@detent/plans';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { paths } from '~/shared/client/paths.ts';
import { type Outputs, useTRPCClient } from '~/shared/client/trpc.ts';
import { FormField } from '~/shared/form/fields.tsx';
import { Form } from '~/shared/form/form.tsx';
import { useForm } from '~/shared/form/use-form.ts';
import { AutonomyField } from '~/shared/runs/autonomy-field.tsx';
import { BudgetFields, initialBudget, typedBudget } from '~/shared/runs/budget-fields.tsx';
import { Dialog } from '~/shared/ui/dialog.tsx';
import { Input } from '~/shared/ui/field.tsx';
import { Reveal } from '~/shared/ui/reveal.tsx';
import { chosenRepo, RepoFields, SubmitWithRepo, useInitialRepo } from '~/shared/workspace/repo-fields.tsx';

export type Pipeline = Outputs['pipeline']['get'];

export function RunDialog({ pipeline, onClose }: { pipeline: Pipeline; onClose: () => void }): ReactNode {
  const client = useTRPCClient();
  const router = useRouter();
  const agentSteps = Math.max(1, pipeline.nodes.filter(({ body }) => body === 'agent').length);
  const fallback = (priceKnown: boolean): string => describeBudget(budgetOrDefault({}, agentSteps, priceKnown));

  const form = useForm({
    initial: { ...useInitialRepo(), ...initialBudget(), autonomy: 'actWithApproval' as Autonomy, maxParallel: '' },
    draft: `run:${pipeline.id}`,
    async onSubmit({ values }) {
      const run = await client.pipeline.run.mutate({
        pipelineId: pipeline.id,
        ...chosenRepo(values),
        budget: typedBudget(values),
        autonomy: values.autonomy,
        maxParallel: Number(values.maxParallel) || undefined,
      });
      router.push(paths.run(run.workspaceId, run.id));
      onClose();
    },
  });

  return (
    <Dialog
      title={`Run “${pipeline.name}”`}
      description={`It works on a branch of its own, and pauses before it could pass its budget. With no ceiling filled in, that is ${fallback(true)}, or ${fallback(false)} if a model’s price is unknown.`}
      onClose={onClose}
    >
      <Form form={form} actions={<SubmitWithRepo>Start the run</SubmitWithRepo>}>
        <RepoFields />
        <BudgetFields empty="Optional" />
        <AutonomyField offered={autonomies} />
        <Reveal label="Set how many steps run at once" shown={form.values.maxParallel !== ''}>
          <FormField name="maxParallel" label="Steps at once">
            <Input type="number" min={1} max={50} />
          </FormField>
        </Reveal>
      </Form>
    </Dialog>
  );
}
