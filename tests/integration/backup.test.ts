import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { migrate } from '@detent/db/migrate';
import { call, say, scratchFolder } from '@detent/testkit';
import { execa } from 'execa';
import { expect } from 'vitest';
import { restoreBackup } from '../../apps/cli/src/backup/restore.ts';
import { writeBackup } from '../../apps/cli/src/backup/write.ts';
import { adminLogin, signIn } from '../support/api.ts';
import { backUp, emptyTarget, migrationsFolder, openRestored } from '../support/backups.ts';
import { nodesOf, propose } from '../support/crew.ts';
import { broken, finds, reviewBranch, scriptReviewers } from '../support/reviews.ts';
import { eventually } from '../support/team.ts';
import { test } from '../support/world.ts';

test('a backup taken under load restores with every message, plan, verdict and branch', async ({ world, team }) => {
  scriptReviewers(team, { correctness: [finds()] });
  const review = await reviewBranch(team, broken);
  const { verdict, findings } = await review.judged();
  const author = await team.space({ repoId: review.repo.id });
  const { id: planId } = await propose(team, author, { goal: 'Ship it', nodes: nodesOf({ a: [], b: ['a'] }) });

  // Three agents write a file in each turn, while the source gains and loses branches that Detent fetches.
  let written = 0;
  team.model.respondWith(({ messages }) =>
    messages.at(-1)?.text.includes('Write')
      ? call('write_file', { path: `${++written}.txt`, content: `${written}` })
      : say('Done.'),
  );
  const spaces = await Promise.all([1, 2, 3].map(() => team.space({ repoId: review.repo.id })));
  const acknowledged = spaces.map((): string[] => []);
  let isBusy = true;
  const load = Promise.all([
    ...spaces.map(async (space, at) => {
      while (isBusy) {
        const { turnId } = await space.send('Write.');
        acknowledged[at].push(turnId);
        await team.ended(turnId);
      }
    }),
    (async () => {
      for (let round = 0; isBusy; round++) {
        await review.repo.git('switch', '--create', `topic/${round}`);
        if (round > 0) await review.repo.git('branch', '-D', `topic/${round - 1}`);
        await review.repo.commit({ 'topic.txt': `${round}` });
        await team.api.repo.branches.query({ repoId: review.repo.id });
      }
    })(),
  ]);
  await eventually(async () => acknowledged.every((turns) => turns.length > 1));
  const promised = structuredClone(acknowledged);
  const { file, warnings } = await backUp(world, { includeSecret: true }).finally(() => {
    isBusy = false;
  });
  await load;
  expect(warnings).toEqual([]);
  expect((await stat(file)).mode & 0o777).toBe(0o600);

  const target = await emptyTarget();
  await restoreBackup(file, target);
  const copy = await openRestored(target);
  const { api } = await signIn(copy.server, adminLogin);
  expect(await api.plan.get.query({ planId })).toEqual(await team.api.plan.get.query({ planId }));
  expect(await api.review.get.query({ spaceId: review.spaceId })).toMatchObject({ verdict, findings });
  for (const [at, { conversationId }] of spaces.entries()) {
    const { items } = await api.conversation.entries.query({ conversationId, limit: 500 });
    expect(items).toEqual((await spaces[at].entries()).slice(0, items.length));
    expect(items.map(({ turnId }) => turnId)).toEqual(expect.arrayContaining(promised[at]));
  }
  const { rows } = await copy.services.db.$client.query(
    'select unnest(array[base, head, snapshot]) as id from worktrees union select unnest(snapshots) from turns',
  );
  const git = (store: string, ...args: string[]) =>
    execa('git', ['--git-dir', join(target.home, 'mirrors', review.repo.id, store), ...args]);
  await git('work.git', 'rev-list', '--objects', '--quiet', ...rows.map(({ id }) => id));
  await git('upstream.git', 'fsck', '--connectivity-only', 'main', 'change');
  await git('upstream.git', 'rev-list', '--objects', '--quiet', '--all');

  // It goes on: with the turns that were under way, the stored key, and each branch's files.
  await copy.startWorker();
  for (const { spaceId, conversationId } of spaces) {
    const { turnId } = await api.conversation.send.mutate({ conversationId, text: 'Thanks.' });
    await eventually(async () => (await api.turn.get.query({ turnId })).status === 'completed');
    expect((await api.space.patch.query({ spaceId })).patch).toMatch(/^\+\+\+ b\/\d+\.txt$/m);
  }
});

test('a backup or restore that cannot be right says why, and leaves nothing', async ({ world, team }) => {
  await team.repository();
  const { file, source, warnings } = await backUp(world, { secret: 'another secret', includeSecret: true });
  expect(warnings).toEqual([expect.stringContaining('does not open these stored keys')]);
  await expect(writeBackup(file, source)).rejects.toThrow('already exists');
  await expect(writeBackup(`${file}.2`, { ...source, home: await scratchFolder() })).rejects.toThrow('none of');
  expect(await readdir(join(file, '..'))).toEqual(['detent.tar.gz']);

  const target = await emptyTarget();
  async function refused(why: string, changes = {}, bytes?: Buffer) {
    if (bytes) await writeFile(`${file}.bad`, bytes);
    await expect(restoreBackup(bytes ? `${file}.bad` : file, { ...target, ...changes })).rejects.toThrow(why);
    expect(await readdir(target.home, { recursive: true })).toEqual(['mirrors']);
  }
  const whole = await readFile(file);
  const flipped = (at: number) => Buffer.from(whole.with(at, whole.at(at) ^ 1));
  const cutTar = gzipSync(gunzipSync(whole).subarray(0, 5000));
  const cuts = [0, whole.length >> 1, -1].map((end) => whole.subarray(0, end));
  for (const bytes of [
    ...cuts,
    flipped(whole.length >> 1),
    flipped(-6),
    cutTar,
    Buffer.from('hello'),
    gzipSync('hello'),
  ]) {
    await refused('is damaged or cut short', {}, bytes);
  }
  await refused('newer release', { shippedMigrations: target.shippedMigrations - 1 });
  await refused("DETENT_SECRET is not the backup's", { secret: 'a third secret' });
  await refused('is not empty. Create a new one', { url: source.url });
  await refused('is not empty: it has', { home: source.home });

  await restoreBackup(file, target);
  await Promise.all([migrate(target.url, migrationsFolder), migrate(target.url, migrationsFolder)]);
});
