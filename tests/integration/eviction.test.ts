import fs, { existsSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { call, gate, say } from '@detent/testkit';
import { expect, onTestFinished, vi } from 'vitest';
import { Executor } from '../../packages/executor/src/index.ts';
import { eventually } from '../support/team.ts';
import { ownWorkers } from '../support/workers.ts';
import { test } from '../support/world.ts';

const shell = (command) => call('shell', { command });
const done = say('Done.');

/** A test cannot fill the machine's disk, so the kernel's answer is replaced by that of a disk of 100 GB. */
function pretendFree(gigabytes) {
  const disk = { bsize: 2 ** 30, blocks: 100, bfree: gigabytes, bavail: gigabytes, files: 0, ffree: 0 };
  const statfs = vi.spyOn(fs, 'statfsSync').mockReturnValue(disk);
  syncBuiltinESMExports();
  onTestFinished(() => {
    statfs.mockRestore();
    syncBuiltinESMExports();
  });
}

test('past the budget a package cache goes before a space that waits, and its next command has a new one', async ({
  world,
  team,
}) => {
  const worker = await (await ownWorkers(world))({ checkoutsDiskMb: 4 }, 50);
  const space = await team.space({ autonomy: 'actFreely' });
  const fill = shell('mkdir -p $npm_config_cache; head -c 6M /dev/urandom > $npm_config_cache/big; echo kept > /tmp/t');
  const { id: turnId } = await space.run(fill, call('ask_user', { question: 'Go on?' }));
  await eventually(async () => !existsSync(join(worker.checkoutsDir, 'caches', space.repo.id)));

  team.model.script(shell('mkdir -p $npm_config_cache && cd $npm_config_cache && touch new && ls && cat /tmp/t'), done);
  await team.api.question.answer.mutate({ questionId: (await team.questions())[0].id, answer: 'Yes' });
  await team.ended(turnId);
  expect((await space.results()).at(-1).text).toBe('new\nkept\n[Exit code 0.]');
});

test('on a disk that is low, idle environments go though the budget has room, and one in use stays', async ({
  world,
  team,
}) => {
  const worker = await (await ownWorkers(world))({}, 50);
  const [busy, idle] = [await team.space(), await team.space()];
  const held = gate(shell('cat /tmp/t'));
  team.model.script(shell('echo kept > /tmp/t'), held.step);
  const { turnId } = await busy.send('Go.');
  await held.reached;
  await idle.run(shell('true'), done);

  pretendFree(3);
  await eventually(async () => !worker.has(idle));
  team.model.script(done);
  held.open();
  await team.ended(turnId);
  expect((await busy.results()).at(-1).text).toBe('kept\n[Exit code 0.]');
});

test('a space that only read gives up its sandbox and keeps its files, and one that just ran a command keeps both', async ({
  world,
  team,
}) => {
  const release = vi.spyOn(Executor.prototype, 'release');
  onTestFinished(() => release.mockRestore());
  const worker = await (await ownWorkers(world))({}, 50);
  const [warm, quiet] = [await team.space(), await team.space()];
  await warm.run(shell('true'), done);
  await quiet.run(call('read_file', { path: 'README.md' }), done);
  const executor = release.mock.contexts.at(-1);
  await eventually(async () => !executor.spacesAwake().has(quiet.spaceId));
  expect([...executor.spacesAwake().keys()]).toEqual([warm.spaceId]);
  expect(worker.has(quiet)).toBe(true);
});

test('an archived space loses its environment, and when it is reopened the model is told and has its work', async ({
  world,
  team,
}) => {
  const worker = await (await ownWorkers(world))({}, 50);
  const space = await team.space();
  const { spaceId } = space;
  await space.run(shell('echo work | tee /tmp/t > work.txt'), done);
  await team.api.space.archive.mutate({ spaceId });
  await eventually(async () => !worker.has(space));
  await team.api.space.reopen.mutate({ spaceId });
  await space.run(shell('cat /tmp/t work.txt 2>/dev/null'), done);
  expect((await space.results()).at(-1).text).toBe('work\n[Exit code 1.]');
  expect(JSON.stringify(team.model.requests.at(-1))).toContain('The environment was rebuilt');
});
