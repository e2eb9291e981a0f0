import { pollRepo } from '@detent/core/worker';
import type { FakePull } from '@detent/testkit';
import { sql } from 'drizzle-orm';
import { connectGitHub, scriptReviewers, watchReview } from './reviews.ts';
import { eventually, type Team } from './team.ts';
import { test as base, type World } from './world.ts';

type Connected = Awaited<ReturnType<typeof connectGitHub>>;
type RepoChanges = Omit<Parameters<Team['api']['repo']['update']['mutate']>[0], 'repoId'>;

function hubOf(world: World, team: Team, connected: Connected) {
  const { api, workspaceId } = team;
  const { remote, repoId, deliver } = connected;
  const jobs = sql`select from graphile_worker.jobs where run_at <= now()`;
  const idle = () => eventually(async () => (await world.db.execute(jobs)).rowCount === 0);
  const reviews = async () => (await api.review.list.query({ workspaceId })).items;
  return {
    ...connected,
    /** Waits until the worker has done all that is due, so that a test can say what did not happen. */
    idle,
    poll: () => pollRepo(world.services, repoId).then(idle),
    aMinutePasses: () => world.db.execute(sql`select graphile_worker.add_job('schedule_polls')`).then(idle),
    /** Makes the workspace's rounds older, by an interval such as `10 minutes`. */
    ageRounds: (by: string) =>
      world.db.execute(
        sql`update review_rounds set created_at = created_at - ${by}::interval where workspace_id = ${workspaceId}`,
      ),
    hear: (...deliveries: Parameters<Connected['deliver']>[0][]) => Promise.all(deliveries.map(deliver)).then(idle),
    reviews,
    /** Its review as it is now, without asking for one. */
    async reviewOf({ number }: FakePull) {
      const { spaceId = '' } = (await reviews()).find((review) => review.number === number) ?? {};
      return watchReview(team, spaceId).get();
    },
    configure: (changes: RepoChanges) => api.repo.update.mutate({ repoId, ...changes }),
    status: (pull: FakePull) => remote.status(pull.headSha),
  };
}

/** `hub` is a team's repository on the fake GitHub, with reviewers that find nothing. */
export const test = base.extend<{ hub: ReturnType<typeof hubOf> }>({
  async hub({ team, github, world }, use) {
    const hub = hubOf(world, team, await connectGitHub(team, github));
    scriptReviewers(team);
    await use(hub);
    // Or later tests' polls would go on asking a server that has gone.
    await team.api.github.disconnect.mutate({ workspaceId: team.workspaceId });
    await hub.idle();
  },
});
