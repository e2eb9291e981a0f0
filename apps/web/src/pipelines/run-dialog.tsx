import { type Autonomy, autonomies } from '@detent/modes';
import { budgetOrDefault, describeBudget } from '@detent/plans';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { paths } from '~/client/paths.ts';
import { type Outputs, useTRPCClient } from '~/client/trpc.ts';
import { AutonomyField } from '~/runs/autonomy-field.tsx';
import { BudgetFields, typedBudget } from '~/runs/budget.tsx';
import { RepoFields, SubmitWithRepo, typedRepo } from '~/shell/spaces/repo-fields.tsx';
import { Dialog } from '~/ui/dialog.tsx';
import { Input } from '~/ui/field.tsx';
import { Form, FormField, type Typed } from '~/ui/form.tsx';
import { Reveal } from '~/ui/reveal.tsx';

export type Pipeline = Outputs['pipeline']['get'];

export function RunDialog({ pipeline, onClose }: { pipeline: Pipeline; onClose: () => void }): ReactNode {
  const client = useTRPCClient();
  const router = useRouter();
  const [autonomy, setAutonomy] = useState<Autonomy>('actWithApproval');
  const agentSteps = Math.max(1, pipeline.nodes.filter(({ body }) => body === 'agent').length);
  const fallback = (priceKnown: boolean): string => describeBudget(budgetOrDefault({}, agentSteps, priceKnown));

  async function start(typed: Typed): Promise<void> {
    const run = await client.pipeline.run.mutate({
      pipelineId: pipeline.id,
      ...typedRepo(typed),
      budget: typedBudget(typed),
      autonomy,
      maxParallel: Number(typed('maxParallel')) || undefined,
    });
    router.push(paths.run(run.workspaceId, run.id));
    onClose();
  }

  return (
    <Dialog
      title={`Run “${pipeline.name}”`}
      description={`It works on a branch of its own, and pauses before it could pass its budget. With no ceiling filled in, that is ${fallback(true)}, or ${fallback(false)} if a model’s price is unknown.`}
      onClose={onClose}
    >
      <Form onSubmit={start} actions={<SubmitWithRepo>Start the run</SubmitWithRepo>}>
        <RepoFields />
        <BudgetFields empty="Optional" />
        <AutonomyField offered={autonomies} value={autonomy} onChange={setAutonomy} />
        <Reveal label="Set how many steps run at once">
          <FormField name="maxParallel" label="Steps at once">
            <Input type="number" min={1} max={50} />
          </FormField>
        </Reveal>
      </Form>
    </Dialog>
  );
}
