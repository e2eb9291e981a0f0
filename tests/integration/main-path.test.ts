import { call, say } from '@detent/testkit';
import { expect } from 'vitest';
import { fix, plan } from '../support/samples.ts';
import { test } from '../support/world.ts';

test.for(['anthropic', 'openai', 'openai-compatible'] as const)(
  'on %s, an agent plans and cannot write, then edits and tests, and its branch is pushed',
  async (kind, { team }) => {
    await team.setProvider({ kind });
    const space = await team.space({ mode: 'plan' });
    const { spaceId } = space;

    const planning = await space.run(
      call('read_file', { path: 'src/total.js' }),
      call('edit_file', fix),
      call('submit_plan', plan),
      say('Planned.'),
    );
    expect(planning).toMatchObject({ status: 'completed', mode: 'plan', outcome: 'delivered' });
    expect((await space.results()).map(({ status }) => status)).toEqual(['ok', 'refused', 'ok']);
    expect(await space.patch()).toBe('');

    await space.setMode('chat');
    const building = await space.run(call('edit_file', fix), call('shell', { command: 'npm test' }), say('Fixed.'));
    expect(building).toMatchObject({ status: 'completed', mode: 'chat', outcome: null, receipt: null });
    expect(team.model.requests.at(-1)?.results[0]).toMatch(/pass 1[\s\S]*Exit code 0/);
    expect(await space.patch()).toContain(
      '+  return items.reduce((sum, item) => sum + item.price * item.quantity, 0);',
    );

    const member = await team.join('member');
    await team.done(member.api.space.commit.mutate({ spaceId, message: 'Count quantities' }));
    expect(await team.done(member.api.space.push.mutate({ spaceId }))).toMatchObject({ status: 'completed' });
    expect(await space.repo.git('log', '-1', '--format=%an <%ae> %s', space.branch)).toBe(
      `Member <${member.email}> Count quantities`,
    );
    expect(await space.repo.git('status', '--porcelain')).toBe('');
  },
);

test('the first model request in Agent mode is under 12 KB', async ({ team }) => {
  await (await team.space()).run(say('Hello.'));
  expect(team.model.requests[0]?.tools).toContain('shell');
  expect(team.model.requests[0]?.bytes).toBeLessThan(12_000);
});
