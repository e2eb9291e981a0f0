import { profiles } from '@detent/modes';
import { call, cutOff, decline, drop, fail, reply, say, stall, think, withQuirks, withUsage } from '@detent/testkit';
import fc from 'fast-check';
import { expect, onTestFinished } from 'vitest';
import {
  broken,
  bug,
  finds,
  mended,
  reviewBranch,
  roleOf,
  scriptReviewers,
  signOff,
  wrapUp,
} from '../support/reviews.ts';
import { test } from '../support/world.ts';

const axisOf = ({ axes }, name) => axes.find((axis) => axis.name === name);
const requestsOf = (team, role) => team.model.requests.filter((request) => roleOf(request) === role);
const asText = `<tool_call>${JSON.stringify({ name: 'add_review_node', arguments: bug })}</tool_call>`;
const largeChange = {
  'src/prices.js': Array.from(
    { length: 900 },
    (_, at) => `export const price${at} = roundToCents(${at} * rate);\n`,
  ).join(''),
};

/** Each way to fall short: the replies, the last of which is repeated, and the reason that the axis must give. */
const thenSignsOff = (step) => [step, signOff(), say('Done.')];
const shortfalls = {
  declines: [[say('I can’t help with that.')], 'can’t help with that'],
  'ends early': [[say('Let me look at the callers.')], 'without signing off'],
  'only thinks': [[think('Nothing comes to mind.')], 'without signing off'],
  'signs off with no summary': [[call('sign_off', {}), say('Done.')], 'without signing off'],
  'signs off as text': [[say('<tool_call>{"name": "sign_off"}</tool_call>')], 'without signing off'],
  'writes its finding as text': [thenSignsOff(say(asText)), 'as text'],
  'is filtered before its first word': [thenSignsOff(decline()), 'refused'],
  'is filtered as it signs off': [thenSignsOff(decline(reply(say('I will'), signOff()))), 'refused'],
  'is cut off': [thenSignsOff(cutOff(say('Line 2 is'))), 'cut off'],
  'is cut off in a call': [thenSignsOff(cutOff(call('add_review_node', '{"title": "The'))), 'cut off'],
  'is cut off after signing off': [[signOff(), cutOff(say('Wait, line 2'))], 'cut off'],
  'gets a part of the request': [
    thenSignsOff(withUsage(call('git_diff'), { inputTokens: 512 })),
    'context size of 512',
  ],
  stalls: [[stall(reply(say('Reading'), signOff()))], 'tried 5 times'],
  'loses its connection': [[drop(signOff())], 'tried 5 times'],
  'is turned away': [[fail(401)], 'key'],
} as const;

const research = [call('git_diff'), call('read_file', { path: 'src/total.js' }), call('list_review_nodes')];
const reviewer = fc.record({
  reads: fc.integer({ min: 0, max: research.length }),
  shortfall: fc.constantFrom(...Object.keys(shortfalls)),
});
const roles = ['correctness', 'security', 'tests'];

test('no reviewer that refuses, stalls, is cut off, writes calls as text or ends early lets a change ship', async ({
  team,
  world,
}) => {
  await world.restartWorker({ timing: { stallMs: 500 } });
  onTestFinished(() => world.restartWorker());
  scriptReviewers(team);
  const review = await reviewBranch(team, broken);
  expect((await review.judged()).verdict.outcome).toBe('ship');

  const property = fc.asyncProperty(fc.tuple(reviewer, reviewer, reviewer), async (reviewers) => {
    // Read off the transcript, so that a request that is tried again gets the same answer.
    team.model.respondWith((request) => {
      const { reads, shortfall } = reviewers[roles.indexOf(roleOf(request))];
      const script = [...research.slice(0, reads), ...shortfalls[shortfall][0]];
      return script[request.messages.filter(({ role }) => role === 'assistant').length] ?? script.at(-1);
    });
    await team.api.review.runAgain.mutate({ spaceId: review.spaceId });
    const judged = await review.judged();
    expect(judged.verdict.outcome).toBe('hold');
    expect(roles.map((role) => axisOf(judged, role))).toMatchObject(
      reviewers.map(({ shortfall }) => ({
        state: expect.stringMatching(/^(partial|unavailable)$/),
        detail: expect.stringContaining(shortfalls[shortfall][1]),
      })),
    );
  });
  const each = Object.keys(shortfalls).map((shortfall) => ({ reads: 0, shortfall }));
  const examples = each.flatMap((_, at) => (at % 3 === 0 ? [[each.slice(at, at + 3)]] : []));
  await fc.assert(property, { seed: 11, numRuns: 10, examples, endOnFailure: true });
});

test('a reviewer is reminded once: it passes if it then signs off, and else its axis is partial', async ({ team }) => {
  const declines = say('I can’t help with that.');
  scriptReviewers(team, { correctness: [say('Looks fine.')], security: [declines, declines], tests: [decline()] });
  const judged = await (await reviewBranch(team, mended)).judged();
  expect(roles.map((role) => axisOf(judged, role).state)).toEqual(['pass', 'partial', 'partial']);
  expect(judged.verdict.reasons).toMatchObject([{ text: expect.stringContaining('“I can’t help with that.”') }]);
  expect(roles.map((role) => requestsOf(team, role).length)).toEqual([3, 2, 1]);
  expect(requestsOf(team, 'security')[1].messages.at(-1).text).toContain('call `sign_off`');
});

test('a finding that was written as text counts once the reminder has made it a call', async ({ team }) => {
  scriptReviewers(team, { correctness: [say(asText), finds({ priority: 'P2' })] });
  const judged = await (await reviewBranch(team, broken)).judged();
  expect([axisOf(judged, 'correctness').state, judged.findings.length]).toEqual(['pass', 1]);
});

test('a server that cuts the prompt is named, and cached or uncounted tokens raise no alarm', async ({ team }) => {
  const answers = {
    correctness: withUsage(wrapUp, { inputTokens: 4096 }),
    security: ({ bytes }) => {
      const inputTokens = Math.ceil(bytes / 6);
      return withUsage(wrapUp, { inputTokens, cacheReadTokens: inputTokens - 20 });
    },
    tests: withQuirks(wrapUp, 'no-usage'),
  };
  team.model.respondWith((request) => answers[roleOf(request)]);
  const judged = await (await reviewBranch(team, largeChange)).judged();
  expect(roles.map((role) => axisOf(judged, role).state)).toEqual(['partial', 'pass', 'pass']);
  expect(judged.verdict).toMatchObject({
    outcome: 'hold',
    reasons: [{ text: expect.stringContaining('context size of 4,096 tokens') }],
  });
});

test('a reviewer that signs off on a summary of its diff does not pass', async ({ team }) => {
  const overflow = fail(400, { message: 'prompt is too long: 210000 tokens > 200000 maximum' });
  const security = [overflow];
  team.model.respondWith((request) => {
    if (request.tools.length === 0) return say('The change adds prices.');
    return (roleOf(request) === 'security' && security.shift()) || wrapUp;
  });
  const judged = await (await reviewBranch(team, largeChange)).judged();
  expect(axisOf(judged, 'security')).toMatchObject({ state: 'partial', detail: expect.stringContaining('a summary') });
});

test('sign_off belongs to the step: a reviewer that a person questions neither has it nor is reminded', async ({
  team,
}) => {
  scriptReviewers(team, { security: [say('No.'), say('No.')] });
  const review = await reviewBranch(team, mended);
  const { agentId, conversationId } = (await review.judged()).round.steps.find(({ key }) => key === 'security');

  scriptReviewers(team, { security: [signOff(), say('I cannot.')] });
  const { turnId } = await team.api.conversation.send.mutate({ conversationId, text: 'Sign off.', agentId });
  expect(await team.ended(turnId)).toMatchObject({ status: 'completed', outcome: null });
  expect(await team.conversation(conversationId).results()).toMatchObject([{ status: 'refused' }]);
  expect((await review.get()).verdict.outcome).toBe('hold');
  expect(profiles.review.allow).not.toContain('sign_off');
});

test('outside a review, a refused reply fails its turn with the reason, and the next message is answered', async ({
  team,
}) => {
  const space = await team.space();
  expect(await space.run(decline(say('I will')))).toMatchObject({
    status: 'failed',
    error: expect.stringContaining('refused'),
  });
  expect(await space.run(say('Done.'))).toMatchObject({ status: 'completed' });
});
