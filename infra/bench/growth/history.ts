import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { reply } from '../../../packages/testkit/src/index.ts';
import { broken, finds, reviewBranch, scriptReviewers } from '../../../tests/support/reviews.ts';
import { eventually } from '../../../tests/support/team.ts';
import { type Copy, copyRows } from './copies.ts';
import { type Comparison, compare, type Figure, medianOf, ms, timed } from './figures.ts';
import type { Instance } from './instance.ts';

const usualSpaces = 1000;
const openEvery = 10;

const moment = `now() - (10000 - n) * interval '10 minutes'`;
const ifOpen = (open: string, closed: string): string => `case n % ${openEvery} when 0 then ${open} else ${closed} end`;
const each = (table: string, ids: string[], set = {}): Copy => ({
  table,
  where: 'true',
  ids,
  set: { created_at: moment, ...set },
});

/** A review with all that the lists read. Most are merged pull requests, and the rest are branches that are followed. */
const review: Copy[] = [
  each('spaces', [], { archived_at: ifOpen('null', moment) }),
  each('conversations', ['space_id']),
  each('worktrees', ['space_id']),
  each('runs', ['space_id', 'review_id', 'conversation_id']),
  each('turns', ['space_id', 'conversation_id', 'run_id']),
  each('model_requests', ['turn_id']),
  each('reviews', ['space_id', 'round_id', 'verdict_id'], {
    subject: ifOpen(`'branch'`, `'pull'`),
    state: ifOpen(`'open'`, `'merged'`),
    number: ifOpen('null', 'n'),
    closed_at: ifOpen('null', moment),
    head_ref: `'change-' || n`,
  }),
  each('review_rounds', ['review_id', 'run_id']),
  each('review_nodes', ['review_id']),
  each('verdicts', ['review_id', 'round_id']),
];

export async function history(instance: Instance): Promise<Comparison> {
  scriptReviewers(instance.team, { correctness: [reply(finds())] });
  const { repo, judged } = await reviewBranch(instance.team, broken);
  await judged();
  const head = await repo.git('rev-parse', 'change');
  let made = 1;
  return compare('spaces, each with a verdict', usualSpaces, async (spaces) => {
    const branches = Array.from({ length: spaces / openEvery }, (_, at) => `refs/heads/change-${at * openEvery}`);
    await writeFile(join(repo.path, '.git/packed-refs'), branches.map((ref) => `${head} ${ref}\n`).join(''));
    await copyRows(instance, review, made, spaces - 1);
    made = spaces;
    return measure(instance, repo.id);
  });
}

async function measure({ team: { api, workspaceId }, sql }: Instance, repoId: string): Promise<Figure[]> {
  const here = { workspaceId };
  const verdictId = (await api.verdict.list.query(here)).items[0]?.id ?? '';
  const pollIsOver = `select from graphile_worker.jobs where task_identifier in ('schedule_polls', 'poll_repo')`;
  const poll = async (): Promise<void> => {
    await sql.query(`select graphile_worker.add_job('schedule_polls')`);
    await eventually(async () => (await sql.query(pollIsOver)).rowCount === 0);
  };
  const queries: Record<string, () => Promise<unknown>> = {
    'the sidebar’s spaces': () => api.space.list.query(here),
    'archived spaces': () => api.space.list.query({ ...here, archived: true }),
    'open reviews': () => api.review.list.query(here),
    'the inbox': () => api.inbox.all.query(here),
    'a page of verdicts': () => api.verdict.list.query(here),
    'verdicts, by a filter that none matches': () => api.verdict.list.query({ ...here, repoId, outcome: 'ship' }),
    'one verdict': () => api.verdict.get.query({ verdictId }),
    'trends over all of them': () => api.verdict.trends.query({ ...here, timeZone: 'UTC' }),
  };
  const figures: Figure[] = [];
  // More than five times, after which PostgreSQL may settle on a generic plan.
  for (const [name, query] of Object.entries(queries)) figures.push(ms(name, await medianOf(21, () => timed(query))));
  return [...figures, ms('the worker’s poll, each minute', await medianOf(3, () => timed(poll)))];
}
