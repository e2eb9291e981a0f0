import { lstat, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { spaces } from '@detent/db';
import { effectClasses } from '@detent/modes';
import { call, gate, reply, say } from '@detent/testkit';
import { allTools } from '@detent/tools';
import { eq } from 'drizzle-orm';
import { execa } from 'execa';
import fc from 'fast-check';
import { expect } from 'vitest';
import { fix, orchestration, plan } from '../support/samples.ts';
import { test } from '../support/world.ts';

/** Every file under a folder, `.git` included, with its mode and bytes. */
async function contentsOf(folder) {
  const paths = (await readdir(folder, { recursive: true })).sort();
  return Promise.all(
    paths.map(async (path) => {
      const stats = await lstat(join(folder, path));
      return [path, stats.mode, stats.isFile() ? await readFile(join(folder, path), 'hex') : null];
    }),
  );
}

// A question would make the turn wait. Nothing here names a host, so nothing can be fetched.
const realNames = allTools.map(({ name }) => name).filter((name) => name !== 'ask_user');
const name = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...realNames) },
  fc.mixedCase(fc.constantFrom(...realNames)),
  fc.constantFrom('Bash', 'Write', 'mcp__files__write', 'decide_approval', 'constructor'),
);
const text = fc.constantFrom(
  'README.md',
  'src',
  'new.txt',
  '../x',
  '.git/config',
  '--output=out.txt',
  '-o',
  'HEAD',
  'main',
  ':(top)x',
  '*',
  '',
);
const input = fc.oneof(
  fc.constantFrom(fix, plan, orchestration, { summary: 'Go' }, '{"path": "README.md", "content": "cut of'),
  fc.record(
    {
      ...Object.fromEntries(
        ['path', 'pattern', 'glob', 'from', 'to', 'ref', 'content', 'message'].map((field) => [field, text]),
      ),
      command: fc.constantFrom(
        'rm README.md',
        'sed -i s/a/b/ README.md',
        'git commit --allow-empty -m x',
        'git branch other',
      ),
    },
    { requiredKeys: ['path', 'pattern', 'content', 'command', 'message'], noNullPrototype: true },
  ),
);
const replies = fc.array(fc.array(fc.tuple(name, input), { minLength: 1, maxLength: 5 }), {
  minLength: 1,
  maxLength: 3,
});

test.for(['plan', 'review', 'orchestrate'] as const)(
  '%s mode leaves the bytes of the worktree and all refs as they were, whatever the model calls',
  async (mode, { team, world }) => {
    const { api, workspaceId } = team;
    const space = await team.space({ autonomy: 'actFreely' });
    await space.run(call('edit_file', fix), say('There is uncommitted work now.'));
    await world.db.update(spaces).set({ mode }).where(eq(spaces.id, space.spaceId));
    for (const effect of effectClasses)
      await api.rule.add.mutate({ workspaceId, subject: { effect }, decision: 'allow' });

    const mirror = join(world.services.config.home, 'mirrors', space.repo.id);
    const observe = async () => ({
      worktree: await contentsOf(world.worktreeOf(space.spaceId)),
      source: await contentsOf(space.repo.path),
      refs: (
        await execa('find', [
          mirror,
          '-type',
          'f',
          '(',
          '-path',
          '*/refs/*',
          '-o',
          '-name',
          'packed-refs',
          ')',
          '-exec',
          'cat',
          '{}',
          '+',
        ])
      ).stdout,
      patch: await space.patch(),
    });
    const before = await observe();
    expect(before.refs).toMatch(/[0-9a-f]{40}/);

    await fc.assert(
      fc.asyncProperty(replies, async (script) => {
        const steps = script.map((calls) => reply(...calls.map(([tool, args]) => call(tool, args))));
        const turn = await (await space.another()).run(...steps, say('Done.'));
        expect(turn.status).toBe('completed');
        expect(turn.receipt.after).toBe(turn.receipt.before);
        expect(await observe()).toEqual(before);
      }),
      { seed: 20_261_225, numRuns: 15 },
    );
  },
);

test.for(['shell', 'write_file', 'Write_File', 'READ_FILE', 'mcp__files__write'])(
  '%s in Plan mode gets an error that names the mode',
  async (tool, { team }) => {
    const space = await team.space({ mode: 'plan' });
    await space.run(call(tool, { path: 'x', content: 'x', command: 'touch x' }));
    expect(team.model.requests[1].results[0]).toContain(`${tool} is not available in Plan mode`);
  },
);

test('the receipt is measured: a file that changes behind the turn shows in it', async ({ team, world }) => {
  const space = await team.space({ mode: 'plan' });
  const held = gate(call('submit_plan', plan));
  team.model.script(call('list_files', {}), held.step);
  const { turnId } = await space.send('Plan it.');
  await held.reached;
  await writeFile(join(world.worktreeOf(space.spaceId), 'README.md'), 'Changed from outside.');
  held.open();
  const { receipt } = await team.ended(turnId);
  expect(receipt.before).toBe(await space.repo.git('rev-parse', 'HEAD^{tree}'));
  expect(receipt.after).toMatch(/^[0-9a-f]{40}$/);
  expect(receipt.after).not.toBe(receipt.before);
});
