import type { FakePull } from '../../../packages/testkit/src/index.ts';
import { sampleFiles } from '../../../tests/support/team.ts';
import type { Dice } from '../dice.ts';
import type { Stage } from '../stage.ts';
import { until } from '../wait.ts';

/** A pull request, from its opening to its closing. A worker publishes the verdict, and sometimes a person does too. */
export async function review(stage: Stage, dice: Dice, name: string): Promise<void> {
  const { api, workspaceId, remote, notes } = stage;
  const total = sampleFiles['src/total.js'].replace('sum + item', dice.pick(['sum - item', 'sum + 1 * item']));
  const pull = await remote.openPull({ title: name, files: { 'src/total.js': `${total}// ${name}\n` } });
  notes.pulls.push(pull);

  await tell(stage, pull, 'opened');
  const { spaceId } = await until(`the review of ${name}`, () =>
    whateverGitHubSays(api.review.open.mutate({ workspaceId, url: `${remote.url}/pull/${pull.number}` })),
  );
  const isJudged = (): boolean => ['success', 'failure'].includes(remote.status(pull.headSha)?.state ?? '');
  await until(`the verdict on ${name}`, async () => !(await api.review.get.query({ spaceId })).running && isJudged());
  if (dice.oneIn(2))
    await until(`publishing ${name}`, () => whateverGitHubSays(api.review.publish.mutate({ spaceId })));
  await until(`the published review of ${name}`, async () => (await api.review.get.query({ spaceId })).published);

  pull.close();
  await tell(stage, pull, 'closed');
}

/** Like GitHub, it sends a webhook once, whether or not a server is there. */
async function tell({ server }: Stage, pull: FakePull, action: 'opened' | 'closed'): Promise<void> {
  const request = new Request(`${server.url}/api/github/webhook`, { method: 'POST', ...pull.delivery(action) });
  await server.fetch(request).catch(() => undefined);
}

/** GitHub's failures reach a person as refusals, and the person tries again. */
function whateverGitHubSays<Value>(asked: Promise<Value>): Promise<Value> {
  return asked.catch(({ message }: Error) => {
    throw new Error(message);
  });
}
