import { call, say } from '@detent/testkit';
import { expect } from 'vitest';
import { test } from '../support/world.ts';

const shell = (command) => call('shell', { command });

const files = {
  '.gitignore': 'dist/\nout/\n*.log\n__pycache__/\n',
  'src/a.js': 'a\n',
  'web/.gitignore': 'cache\n',
  'web/index.js': 'b\n',
};

const build = `mkdir -p dist/deep out web/cache src/__pycache__ .venv /tmp/work empty
touch dist/a.js out/a.js out/.keep web/cache/a src/__pycache__/a.pyc run.log notes.txt /tmp/x
echo '*' > .venv/.gitignore
git add -f out/.keep && git commit -qm Keep
ln -s ../src dist/sources && ln -s "$PWD/src" /tmp/sources`;

async function builtSpace(team) {
  const space = await team.space({ files });
  await space.run(shell(build), say('Built.'));
  expect(await space.results()).toMatchObject([{ status: 'ok' }]);
  const probe = async (asked) =>
    (await team.api.rule.probe.mutate({ workspaceId: team.workspaceId, spaceId: space.spaceId, ...asked })).decision;
  return { space, probe };
}

test('removing ignored and scratch files runs unasked, and loses no work', async ({ team }) => {
  const { space, probe } = await builtSpace(team);
  const commands = [
    'rm out/* *.log',
    'cd web && rm -r cache',
    'find . -name __pycache__ -prune -exec rm -r {} +',
    'find dist -type f -delete',
    'rm -rf dist .venv && rmdir empty',
    'rm /tmp/x && rm -r "$TMPDIR/work" /tmp/sources',
    'git clean -fdX',
    'echo x > /tmp/y && touch other.log',
  ];
  for (const command of commands) expect(await probe({ command }), command).toBe('allow');
  expect(await probe({ tool: 'delete_file', input: { path: 'other.log' } })).toBe('allow');

  const calls = [...commands.map(shell), call('delete_file', { path: 'other.log' })];
  const list = shell("find . -name .git -prune -o -type f -print | LC_ALL=C sort | tr '\\n' ' '");
  expect(await space.run(...calls, list, say('Done.'))).toMatchObject({ status: 'completed' });
  const results = await space.results();
  expect(results.filter(({ status }) => status !== 'ok')).toEqual([]);
  expect(results.at(-1).text).toContain(
    './.gitignore ./notes.txt ./out/.keep ./src/a.js ./web/.gitignore ./web/index.js',
  );
});

test('a removal that could take any work asks, and a rule on rm binds all the same', async ({ team }) => {
  const { space, probe } = await builtSpace(team);
  const throughLinks = ['rm -r dist/sources/', 'rm /tmp/sources/a.js'];
  for (const command of [
    ...throughLinks,
    'rm dist/*/a.js',
    'rm -r dist/sources/../web',
    'rm -r out',
    'rm notes.txt',
    'rm *.txt',
    'rm missing.txt',
    'rm -r dist src',
    'rm -r dist/../src',
    'cd dist; rm -r *',
    'cd dist && rm -r ../src',
    'rm -rf .',
    'rm -rf .git/refs',
    'rm -rf .g*',
    "find . -name '*.js' -delete",
    'mv src dist && rm -r dist',
  ]) {
    expect(await probe({ command }), command).toBe('prompt');
  }
  for (const command of throughLinks) {
    const turn = await space.run(shell(command));
    expect(turn.status, command).toBe('waiting');
    await team.api.turn.stop.mutate({ turnId: turn.id });
    await team.ended(turn.id);
  }

  await team.api.rule.add.mutate({ workspaceId: team.workspaceId, subject: { prefix: 'rm' }, decision: 'deny' });
  await space.run(shell('rm -rf dist'), call('delete_file', { path: 'run.log' }), say('Denied.'));
  expect((await space.results()).slice(-2)).toMatchObject([{ status: 'denied' }, { status: 'denied' }]);
});
