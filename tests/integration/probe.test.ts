import { call, say } from '@detent/testkit';
import { expect } from 'vitest';
import { plan } from '../support/samples.ts';
import { refusalOf, test } from '../support/world.ts';

test('the probe says what real turns then do, and why', async ({ team, world }) => {
  const { api, workspaceId } = team;
  const { id: tester } = await api.agent.create.mutate({ workspaceId, name: 'Tester' });
  const space = await team.space();
  const { spaceId, repo } = space;
  const bare = await team.space({ repoId: null });
  const rule = (subject, decision, scope = {}) => api.rule.add.mutate({ workspaceId, subject, decision, ...scope });
  await rule({ prefix: 'wc' }, 'prompt');
  await rule({ prefix: 'wc -l' }, 'allow', { agentId: tester });
  await rule({ prefix: 'head' }, 'allow', { spaceId });
  const denial = await rule({ prefix: 'head -c' }, 'deny');
  const mute = await rule({ effect: 'gitCommit' }, 'deny', { agentId: tester });

  /** Probes, makes the same call in a real turn, and compares the two. */
  async function agree(expected, tool, input, { agentId = undefined, at = space } = {}) {
    const asked = { workspaceId, spaceId: at.spaceId, agentId, tool, command: input.command };
    const probe = await api.rule.probe.mutate(asked);
    team.model.script(call(tool, input));
    const { turnId } = await api.conversation.send.mutate({ conversationId: at.conversationId, agentId, text: 'Go.' });
    const waits = (await team.settled(turnId)).status === 'waiting';
    const result = waits
      ? { status: 'prompt', text: (await team.approvals())[0].ask.reason }
      : (await at.results()).at(-1);
    const happened = { ok: 'allow', prompt: 'prompt', denied: 'deny', refused: 'unavailable' }[result.status];
    expect([probe.decision, happened], JSON.stringify([input, result])).toEqual([expected, expected]);
    if (['prompt', 'deny'].includes(expected)) expect(result.text).toContain(probe.reason);
    if (waits) await api.turn.stop.mutate({ turnId });
    return probe;
  }
  const runs = (expected, command, options?) => agree(expected, 'shell', { command }, options);
  team.model.respondWith(() => say('Done.'));

  await runs('allow', `echo hi > '${world.worktreeOf(spaceId)}/note.txt'`);
  await runs('prompt', 'echo hi > ../note.txt');
  await runs('prompt', 'eval "$x"');
  await runs('prompt', 'wc -l README.md');
  await runs('allow', 'wc -l README.md', { agentId: tester });
  expect(await runs('deny', 'ls && rm "a b" | env head -c 1')).toMatchObject({
    rule: { id: denial.id, scope: 'workspace' },
    acts: [
      { command: 'ls', decision: 'allow' },
      { command: 'rm "a b"', decision: 'prompt', effects: expect.arrayContaining(['fileDelete']) },
      { command: 'head -c 1', decision: 'deny' },
    ],
  });
  await agree('prompt', 'delete_file', { path: 'README.md' });
  expect((await agree('deny', 'git_commit', { message: 'm' }, { agentId: tester })).rule.id).toBe(mute.id);
  await agree('unavailable', 'submit_plan', plan);
  await agree('unavailable', 'Read_File', {});
  expect((await runs('unavailable', 'ls', { at: bare })).reason).toContain('no repository');

  await rule({ effect: 'secretAccess' }, 'prompt');
  await runs('allow', 'ls');
  await api.secret.set.mutate({ repoId: repo.id, kind: 'variable', name: 'KEY', value: 'made-up-secret' });
  await runs('prompt', 'ls');
  await rule({ effect: 'secretAccess' }, 'deny', { spaceId });
  expect((await runs('allow', 'test -z "$KEY"')).withheld).toEqual(['secrets']);

  await api.space.setAutonomy.mutate({ spaceId, autonomy: 'actFreely' });
  await runs('allow', 'wc -l README.md');
  await runs('deny', 'head -c 1 README.md');
  await api.space.setAutonomy.mutate({ spaceId, autonomy: 'proposeOnly' });
  await agree('deny', 'write_file', { path: 'a', content: '' });
  await space.setMode('plan');
  expect((await runs('unavailable', 'ls')).reason).toContain('In Plan mode there is no tool named shell');
  await agree('allow', 'read_file', { path: 'README.md' });
  await agree('allow', 'submit_plan', plan);

  // A mode alone stands for a new space, which has no rules of its own.
  const fresh = await team.space({ repoId: repo.id });
  for (const asked of [{ command: 'head README.md; git commit' }, { tool: 'git_push' }]) {
    const probe = (where) => api.rule.probe.mutate({ workspaceId, agentId: tester, ...asked, ...where });
    const { decision, reason } = await probe({ spaceId: fresh.spaceId });
    expect(await probe({ mode: 'chat' })).toMatchObject({ decision, reason });
  }
  const { effects } = await api.rule.effects.query({ workspaceId, agentId: tester, mode: 'chat' });
  expect(effects).toHaveLength(13);
  expect(effects.find(({ effect }) => effect === 'gitCommit')).toMatchObject({ byDefault: 'allow', decision: 'deny' });
  for (const neither of [{}, { tool: 'read_file', command: 'ls' }])
    expect((await refusalOf(api.rule.probe.mutate({ workspaceId, ...neither }))).code).toBe('BAD_REQUEST');

  const owners = async (scope) => (await api.rule.list.query({ workspaceId, scope })).items.map((r) => r.ownerName);
  expect(await owners('workspace')).toEqual([null, null, null]);
  expect(await owners('agent')).toEqual(['Tester', 'Tester']);
  expect(await owners('space')).toEqual(['Fix the total', 'Fix the total']);
  await api.agent.remove.mutate({ agentId: tester });
  await api.space.archive.mutate({ spaceId });
  expect(await owners(undefined)).toEqual([null, null, null]);
});
