import type { Order } from '../notes.ts';
import type { Stage } from '../stage.ts';
import { StopWaiting, until } from '../wait.ts';
import { ended } from './talk.ts';

/** About half of what an orchestration needs, so that each runs into its ceiling and has it raised. */
const allowance = 45_000;

/** From a proposal to a pushed branch: a hire, three tickets with their checked merges, and a synthesis. */
export async function orchestrate(stage: Stage, name: string): Promise<void> {
  const { api, notes } = stage;
  const order: Order = { name, ceiling: allowance, billed: 0, overspent: 0 };
  notes.orders.push(order);
  const runId = await approve(stage, order);
  order.runId = runId;

  let status = 'running';
  while (status !== 'completed') {
    ({ status } = await until(`${name} to rest`, async () => {
      const run = await api.pipeline.getRun.query({ runId });
      if (run.status === 'running') return undefined;
      if (run.status === 'completed') {
        order.branch = run.branch?.name;
      } else if (run.pause?.cause === 'budget') {
        order.ceiling = (run.budget.maxTokens ?? 0) + allowance;
        await api.run.setBudget.mutate({ runId, budget: { maxTokens: order.ceiling } });
      } else {
        throw new StopWaiting(`It is ${run.status}: ${JSON.stringify(run.steps.flatMap(({ attempts }) => attempts))}`);
      }
      return run;
    }));
  }

  const { operationId } = await until(`a push of ${name}`, () => api.run.push.mutate({ runId }));
  await until(`the push of ${name}`, async () =>
    ['completed', 'failed'].includes((await api.operation.get.query({ operationId })).status),
  );
}

async function approve({ api, workspaceId, project }: Stage, { name, ceiling }: Order): Promise<string> {
  const { id: spaceId, conversationId } = await until(`the space ${name}`, () =>
    api.space.create.mutate({ workspaceId, repoId: project.repoId, name, mode: 'orchestrate' }),
  );
  const text = `Orchestrate ${name}.`;
  await ended(api, (await until(text, () => api.conversation.send.mutate({ conversationId, text }))).turnId);

  let isAcknowledged = false;
  return until(`the approval of ${name}`, async () => {
    const [listed] = (await api.orchestration.list.query({ spaceId })).items;
    if (!listed) throw new StopWaiting('Nothing was proposed.');
    const { id: orchestrationId, revision, runId } = await api.orchestration.get.query({ orchestrationId: listed.id });
    if (runId) return runId;
    if (isAcknowledged) throw new StopWaiting('It was acknowledged, and there is no run.');
    await api.orchestration.approve.mutate({ orchestrationId, revision, budget: { maxTokens: ceiling } });
    isAcknowledged = true;
    return undefined;
  });
}
