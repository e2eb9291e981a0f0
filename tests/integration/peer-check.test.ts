import { cutOff, fail, gate, say } from '@detent/testkit';
import { expect } from 'vitest';
import { broken, finds, forEachFinding, reviewBranch, roleOf, scriptReviewers, signOff } from '../support/reviews.ts';
import { test } from '../support/world.ts';

const declines = say('I can’t help with that.');

test.for([
  ['cannot run', [fail(401)], 'could not run'],
  ['declines', [declines, declines], 'can’t help with that'],
  ['is cut off', [cutOff(say('The first'))], 'cut off'],
])('a peer check that %s is shown on the verdict, whose findings still count', async ([, peer, why], { team }) => {
  scriptReviewers(team, { correctness: [finds()], peer: [...peer] });
  const { verdict, round } = await (await reviewBranch(team, broken)).judged();
  const warnings = [expect.stringMatching(new RegExp(`^The peer check failed.*${why}`))];
  expect([verdict, round.summary]).toMatchObject([{ outcome: 'block', warnings }, null]);
  expect(await team.api.verdict.get.query({ verdictId: verdict.id })).toMatchObject({ warnings });
});

test('so is one that was stopped', async ({ team }) => {
  const checking = gate(signOff());
  scriptReviewers(team, { correctness: [finds({ priority: 'P2' })], peer: [checking.step] });
  const review = await reviewBranch(team, broken);
  await checking.reached;
  await team.api.review.stop.mutate({ spaceId: review.spaceId });
  expect((await review.judged()).verdict.warnings).toEqual([expect.stringContaining('was stopped')]);
});

test.for([
  ['weighs every finding', [forEachFinding('confirm_review_node'), say('It subtracts.')]],
  ['signs off undecided', [signOff('It subtracts.')]],
])('a peer that %s needs no reminder, and gives the summary', async ([, peer], { team }) => {
  scriptReviewers(team, { correctness: [finds()], peer: [...peer] });
  expect(await (await reviewBranch(team, broken)).judged()).toMatchObject({
    verdict: { warnings: [] },
    round: { summary: 'It subtracts.' },
  });
  expect(team.model.requests.filter((request) => roleOf(request) === 'peer')).toHaveLength(2);
});
