import { writeFile } from 'node:fs/promises';
import { reviewNodes } from '@detent/db';
import { call } from '@detent/testkit';
import { expect } from 'vitest';
import {
  broken,
  bug,
  connectGitHub,
  finds,
  forEachFinding,
  reviewBranch,
  roleOf,
  scriptReviewers,
} from '../support/reviews.ts';
import { refusalOf, test } from '../support/world.ts';

const milder = {
  priority: 'P1',
  title: 'Receipts show a negative sum',
  body: 'The receipt prints what total returns.',
  anchor: { file: 'README.md', startLine: 3, endLine: 3 },
};

const idsIn = ({ messages }) => [...messages[0].text.matchAll(/^\{"id":"([\w-]+)"/gm)].map(([, id]) => id);

/** What the agent was asked, once Fix this has been given these findings. */
async function askedToFix(team, spaceId, findings) {
  const place = await team.api.review.fix.mutate({ spaceId, findingIds: findings.map(({ id }) => id) });
  const [{ turnId }] = await team.conversation(place.conversationId).entries();
  await team.ended(turnId);
  return team.model.requests.findLast((request) => !roleOf(request)).messages[0].text;
}

test('merged findings keep both texts and anchors: in the review, on GitHub, for reviewers and in Fix this', async ({
  team,
  github,
}) => {
  const hub = await connectGitHub(team, github);
  scriptReviewers(team, {
    correctness: [finds(), finds(milder)],
    peer: [
      (request) =>
        call('dispute_review_node', { id: idsIn(request)[1], duplicateOf: idsIn(request)[0], reason: 'One.' }),
      (request) => call('confirm_review_node', { id: idsIn(request)[0], reason: 'Line 2.' }),
    ],
  });
  const pull = await hub.remote.openPull({ files: broken });
  const review = await hub.open(pull);
  const { priority: _, ...second } = milder;
  expect((await review.judged()).findings).toMatchObject([{ ...bug, duplicates: [second] }]);

  await team.api.review.publish.mutate({ spaceId: review.spaceId });
  const [comment] = hub.remote.pulls[0].inlineComments;
  for (const text of [bug.body, milder.title, milder.body, 'README.md:3']) expect(comment.body).toContain(text);

  const headSha = await hub.remote.push(pull.headRef, { 'README.md': 'New\n# Checkout\n\nAdds up a cart.\n' });
  await hub.open(pull);
  const { findings } = await review.judged(headSha);
  expect(findings[0].duplicates).toMatchObject([{ anchor: { startLine: 4, endLine: 4 } }]);
  const rechecked = team.model.requests.findLast((request) => roleOf(request) === 'correctness').messages[0].text;
  for (const prompt of [rechecked, await askedToFix(team, review.spaceId, findings)]) {
    for (const text of [bug.body, milder.body, '"README.md","startLine":4']) expect(prompt).toContain(text);
  }
});

test('a finding with a title that exists keeps its text, and replaces nothing', async ({ team }) => {
  scriptReviewers(team, { correctness: [finds(), finds(), finds({ body: 'Refunds double.', suggestion: 'x' })] });
  const review = await reviewBranch(team, broken);
  const [first] = (await review.judged()).findings;
  expect(first).toMatchObject({ body: bug.body, duplicates: [{ body: 'Refunds double.', suggestion: 'x' }] });

  const add = (body) => team.api.finding.add.mutate({ ...bug, body, spaceId: review.spaceId });
  const twice = await Promise.all([add('A person’s case.'), add('A person’s case.')]);
  expect(twice.map(({ isNew }) => isNew).sort()).toEqual([false, true]);
  await team.api.finding.dismiss.mutate({ findingId: first.id, reason: 'Meant.' });
  await add('After the dismissal.');
  expect((await review.get()).findings.map(({ body, status }) => [body, status])).toEqual([
    [bug.body, 'dismissed'],
    ['A person’s case.', 'open'],
    ['After the dismissal.', 'open'],
  ]);
});

test('a suggestion follows lines that move, and is dropped once they are rewritten', async ({ team, github }) => {
  const hub = await connectGitHub(team, github);
  const suggestion = '  return theOldSuggestion;';
  scriptReviewers(team, { correctness: [finds({ suggestion })], peer: [forEachFinding('confirm_review_node')] });
  const pull = await hub.remote.openPull({ files: broken });
  const review = await hub.open(pull);
  await review.judged();
  const push = async (text) => {
    const headSha = await hub.remote.push(pull.headRef, { 'src/total.js': text });
    await hub.open(pull);
    return (await review.judged(headSha)).findings;
  };
  expect(await push(`// Adds up.\n${broken['src/total.js']}`)).toMatchObject([
    { suggestion, anchor: { startLine: 3 } },
  ]);

  const findings = await push(
    '// Adds up.\nexport function total(items) {\n  let sum = 0;\n  sum -= 1;\n  return sum;\n}\n',
  );
  expect(findings).toMatchObject([{ suggestion: null, suggestionDropped: true, anchor: { startLine: 3, endLine: 5 } }]);
  await team.api.review.publish.mutate({ spaceId: review.spaceId });
  expect(hub.remote.pulls[0].inlineComments).toMatchObject([{ body: expect.not.stringContaining('suggestion') }]);
  expect(await askedToFix(team, review.spaceId, findings)).not.toContain('theOldSuggestion');
});

test('Fix this, asked twice at once, opens one space, and another once that is archived', async ({ team }) => {
  scriptReviewers(team, { correctness: [finds()] });
  const review = await reviewBranch(team, broken);
  const findingIds = (await review.judged()).findings.map(({ id }) => id);
  const fix = () => team.api.review.fix.mutate({ spaceId: review.spaceId, findingIds });
  const [one, other] = await Promise.all([fix(), fix()]);
  expect(other).toEqual(one);
  await team.api.space.archive.mutate({ spaceId: one.spaceId });
  expect((await fix()).spaceId).not.toBe(one.spaceId);
});

test('Fix this takes 500 findings, and says how many fit when their texts are too long', async ({ team, world }) => {
  scriptReviewers(team);
  const review = await reviewBranch(team, broken);
  const { id: reviewId, headSha: anchoredAt } = await review.judged();
  const row = { ...bug, workspaceId: team.workspaceId, reviewId, anchoredAt, foundIn: '', authors: [] };
  const insert = (length, body) =>
    world.db
      .insert(reviewNodes)
      .values(Array.from({ length }, (_, at) => ({ ...row, title: `Fault ${at}`, body })))
      .returning();
  const asked = await askedToFix(team, review.spaceId, await insert(500, bug.body));
  expect(asked.split(bug.body)).toHaveLength(501);
  expect(await refusalOf(askedToFix(team, review.spaceId, await insert(30, 'x'.repeat(20_000))))).toMatchObject({
    message: expect.stringContaining('Choose up to 19, and the rest after them.'),
  });
});

test('a bad line range or file is refused in a sentence', async ({ team }) => {
  scriptReviewers(team);
  const review = await reviewBranch(team, broken);
  await review.judged();
  const cases = [
    [{ startLine: 3, endLine: 2 }, 'The last line cannot come before the first.'],
    [{ startLine: 0 }, 'A line number is a whole number, from 1.'],
    [{ endLine: 2.5 }, 'A line number is a whole number, from 1.'],
    [{ endLine: 1e12 }, 'A line number is a whole number, from 1.'],
    [{ endLine: 4 }, 'The file "src/total.js" ends at line 3.'],
    [{ file: 'src' }, 'There is no file "src"'],
    [{ file: 'a\0b' }, 'There is no file'],
  ];
  for (const [bad, sentence] of cases) {
    const adding = team.api.finding.add.mutate({ ...bug, anchor: { ...bug.anchor, ...bad }, spaceId: review.spaceId });
    expect(await refusalOf(adding)).toEqual({ code: 'BAD_REQUEST', message: expect.stringContaining(sentence) });
  }
});

test('a file of any name has its own diff, and people and agents can point at its lines', async ({ team }) => {
  const names = [
    ' a.txt',
    'a.txt',
    'a.txt ',
    ' d/ b',
    '"q".txt',
    't\tab',
    'n\nl',
    'c\r\nr',
    '*.txt',
    '[a].txt',
    ':(top)',
    '🎉.txt',
  ];
  const latin1 = { 'caf\\xE9.txt': 'caf\xE9.txt', 'caf\\xE8.txt': 'caf\xE8.txt', ' d/\\xFF': ' d/\xFF' };
  const all = [...names, ...Object.keys(latin1)];
  const textOf = (name) => `first\r\nfile ${all.indexOf(name)} ends\r\n`;
  const anchorIn = (file) => ({ file, startLine: 2, endLine: 2 });
  const repo = await team.repository({ ' d/keep': '' });
  for (const [name, raw] of Object.entries(latin1)) {
    await writeFile(Buffer.from(`${repo.path}/${raw}`, 'latin1'), textOf(name));
  }
  scriptReviewers(team, {
    correctness: all.map((file) => finds({ priority: 'P3', anchor: anchorIn(file) })),
    tests: [call('git_diff', { path: 'caf\\xE9.txt' })],
  });
  const review = await reviewBranch(team, Object.fromEntries(names.map((name) => [name, textOf(name)])), repo);
  const { spaceId } = review;
  expect((await review.judged()).findings.map(({ anchor }) => anchor.file)).toEqual(all);
  const read = team.model.requests.filter((request) => roleOf(request) === 'tests').flatMap(({ results }) => results);
  expect(read[0]).toContain('+++ b/caf\\xE9.txt');
  expect((await team.api.space.changes.query({ spaceId })).files.map(({ path }) => path).sort()).toEqual(
    all.toSorted(),
  );

  for (const path of all) {
    const line = `file ${all.indexOf(path)} ends`;
    expect((await team.api.space.fileDiff.query({ spaceId, path })).text.match(/file \d+ ends/g)).toEqual([line]);
    expect(await team.api.space.fileLines.query({ spaceId, path, from: 2, count: 1 })).toEqual({ lines: [line] });
    await team.api.finding.add.mutate({ ...bug, anchor: anchorIn(path), spaceId });
  }
  await team.api.finding.add.mutate({ ...bug, body: 'Pasted with spaces.', anchor: anchorIn(' 🎉.txt '), spaceId });
  const added = (await review.get()).findings.filter(({ priority }) => priority === 'P0');
  expect(added.map(({ anchor }) => anchor.file)).toEqual([...all, '🎉.txt']);
});
