import { existsSync } from 'node:fs';
import { mkdir, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { resetPassword } from '@detent/core/members';
import { newId, workers } from '@detent/db';
import { call, gate, say } from '@detent/testkit';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, vi } from 'vitest';
import { signIn } from '../support/api.ts';
import { approved } from '../support/crew.ts';
import { addNotes } from '../support/outside.ts';
import { eventually } from '../support/team.ts';
import { refusalOf, test } from '../support/world.ts';

const write = call('write_file', { path: 'kept.txt', content: 'Kept.\n' });

test('archiving a space frees its disk, as does the end of a run or of a worker, and nothing is lost', async ({
  world,
  team,
}) => {
  const { checkoutsDir } = world.services.config;
  const archived = await team.space();
  const open = await team.space({ repoId: archived.repo.id });
  for (const space of [archived, open]) await space.run(write, say('Done.'));
  const run = await approved(team, { a: [] }, { space: await team.space({ repoId: archived.repo.id }) });
  const [{ spaceId: ofTicket }] = (await run.rested()).steps;
  expect(existsSync(world.worktreeOf(ofTicket))).toBe(true);
  await team.api.space.archive.mutate({ spaceId: archived.spaceId });

  await world.restartWorker({ tidyMs: 20 });
  const [{ lockKey }] = await eventually(async () => {
    const rows = await world.db.select().from(workers);
    return rows.length === 1 && rows;
  });
  const kept = [`copy-${lockKey}-${newId()}`, `claude-code/home-${lockKey}-abc`, 'copy-of-mine', newId()];
  const left = [`copy-1-${newId()}`, 'claude-code/home-1-abc', `mcp/${newId()}`];
  kept.push(`mcp/${(await addNotes(team)).id}`);
  for (const name of [...kept, ...left]) {
    await mkdir(join(checkoutsDir, name), { recursive: true });
    await utimes(join(checkoutsDir, name), 0, 0);
  }
  const present = (names: string[]) => names.filter((name) => existsSync(join(checkoutsDir, name)));
  await eventually(async () => present([...left, archived.spaceId, ofTicket]).length === 0);
  expect(present([...kept, open.spaceId])).toEqual([...kept, open.spaceId]);

  await team.api.space.reopen.mutate({ spaceId: archived.spaceId });
  await archived.run(call('read_file', { path: 'kept.txt' }), say('Done.'));
  expect((await archived.results()).at(-1)?.text).toContain('Kept.');
  await world.restartWorker();
});

test('a draining worker lets a command finish, and leaves the next step to another', async ({ world, team }) => {
  const space = await team.space({ autonomy: 'actFreely' });
  const next = gate(say('Done.'));
  team.model.script(call('shell', { command: 'touch began; until [ -e go ]; do sleep 0.02; done' }), next.step);
  const { turnId } = await space.send('Go.');
  await eventually(async () => existsSync(join(world.worktreeOf(space.spaceId), 'began')));

  // The next request hangs, so this would not return if the draining worker made it.
  const restarted = world.restartWorker({}, 3_600_000);
  await writeFile(join(world.worktreeOf(space.spaceId), 'go'), '');
  await restarted;
  next.open();
  expect(await team.ended(turnId)).toMatchObject({ status: 'completed' });
  expect(await space.results()).toMatchObject([{ status: 'ok' }]);
  expect(await space.notices()).toEqual([]);
});

test("the log follows a turn by its ids, and has none of people's text", async ({ world, team }) => {
  const space = await team.space();
  const lines: string[] = [];
  const stderr = vi.spyOn(process.stderr, 'write').mockImplementation((line) => lines.push(String(line)) > 0);
  world.services.log.level = 'debug';
  team.model.script(call('write_file', { path: 'private.txt', content: 'private' }), call('private'), say('private'));
  const { turnId } = await space.send('private');
  await eventually(async () => lines.some((line) => line.includes('advance_turn')));
  world.services.log.level = 'warn';
  stderr.mockRestore();

  const { workspaceId } = team;
  const ids = { workspaceId, turnId, spaceId: space.spaceId, jobId: expect.any(String) };
  const logged = lines.map((line) => JSON.parse(line));
  for (const wanted of [
    {
      procedure: 'conversation.send',
      workspaceId,
      conversationId: space.conversationId,
      requestId: expect.any(String),
    },
    { ...ids, event: 'modelRequest', provider: 'anthropic' },
    { ...ids, event: 'call', tool: 'write_file' },
    { ...ids, event: 'turn', outcome: 'completed' },
    { event: 'job', rowId: turnId },
  ]) {
    expect(logged).toContainEqual(expect.objectContaining({ level: 'info', outcome: 'ok', ...wanted }));
  }
  expect(lines.join()).not.toMatch(new RegExp(`private|${team.model.apiKey}`));
});

test('a sign-in that the database fails is left to the log, and its values are not printed', async ({ world }) => {
  const printed = vi.spyOn(console, 'error');
  onTestFinished(() => printed.mockRestore());
  await world.db.execute(sql`alter table sessions add constraint refuses check (false) not valid`);
  onTestFinished(() => world.db.execute(sql`alter table sessions drop constraint refuses`));

  const failure = await signIn(world.server, world.admin).catch((error) => error);
  expect(printed).not.toHaveBeenCalled();
  expect(failure.cause).toMatchObject({ constraint: 'refuses' });
});

test('resetting a password ends the sign-ins, and is audited', async ({ world, team }) => {
  const { workspaceId } = team;
  const member = await team.join('member');
  const { email } = (await team.api.member.list.query({ workspaceId })).items.find(({ role }) => role === 'member');
  const reset = (address: string, password: string) => resetPassword(world.services, address, async () => password);
  await expect(reset('nobody@example.com', 'a new password')).rejects.toThrow('Nobody signs in as');
  await expect(reset(email, 'short')).rejects.toThrow('at least 8');

  await reset(` ${email.toUpperCase()}`, 'a new password');
  expect(await refusalOf(member.api.member.list.query({ workspaceId }))).toMatchObject({ code: 'UNAUTHORIZED' });
  await expect(signIn(world.server, { email, password: 'made-up password' })).rejects.toThrow();
  await signIn(world.server, { email, password: 'a new password' });
  expect((await team.api.audit.list.query({ workspaceId })).items).toContainEqual(
    expect.objectContaining({ did: 'reset the password of', target: expect.objectContaining({ name: 'Member' }) }),
  );
});
