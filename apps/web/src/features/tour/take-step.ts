import type { useTRPCClient } from '~/shared/client/trpc.ts';
import type { Progress } from './moments.ts';

type Client = ReturnType<typeof useTRPCClient>;

const spaceNames = { plan: 'Gift codes', orchestrate: 'Receipts' };
const pollMs = 150;

/** Calls what the screens' own buttons call: the guide has no powers of its own. */
export async function takeStep(client: Client, workspaceId: string, { next, repoId }: Progress): Promise<unknown> {
  if (!next) return undefined;
  switch (next.kind) {
    case 'ask': {
      const { spaceId, mode, text } = next;
      const { conversationId } = await (spaceId
        ? client.space.get.query({ spaceId })
        : client.space.create.mutate({ workspaceId, repoId, mode, name: spaceNames[mode] }));
      return client.conversation.send.mutate({ conversationId, text });
    }
    case 'approvePlan':
      return client.plan.approve.mutate({ planId: next.id, revision: next.revision });
    case 'approveOrchestration':
      return client.orchestration.approve.mutate({ orchestrationId: next.id, revision: next.revision });
    case 'review':
      // In the space that planned it, the work, its fix and both verdicts then share one review.
      if (next.runId) await bringIn(client, next.runId);
      return client.review.open.mutate({ workspaceId, spaceId: next.spaceId });
    case 'runAgain':
      return client.review.runAgain.mutate({ spaceId: next.spaceId });
    case 'fix': {
      const { findings } = await client.review.get.query({ spaceId: next.spaceId });
      return client.review.fix.mutate({ spaceId: next.spaceId, findingIds: findings.map(({ id }) => id) });
    }
  }
}

async function bringIn(client: Client, runId: string): Promise<void> {
  const started = await client.run.bringIn.mutate({ runId });
  for (;;) {
    const { status, report } = await client.operation.get.query(started);
    if (status === 'completed') return;
    if (status === 'failed') throw new Error(report ?? 'The run’s work could not be brought in. Try again.');
    await new Promise((resolve) => setTimeout(resolve, pollMs));
  }
}
