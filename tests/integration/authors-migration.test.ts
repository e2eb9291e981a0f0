import { randomUUID } from 'node:crypto';
import { migrate, withMigrationLock } from '@detent/db/migrate';
import { scratchDatabase } from '@detent/testkit';
import { expect, inject, test } from 'vitest';
import { inserterFor, migrations, releasedMigrations } from '../support/migrations.ts';

test('after the upgrade each rule has the role behind it, and only invitations of present admins are left', async () => {
  const { url } = await scratchDatabase(inject('postgres').url);
  await migrate(url, await releasedMigrations());
  const [workspaceId, admin, operator, member, gone] = Array.from({ length: 5 }, () => randomUUID());

  await withMigrationLock(url, async (client) => {
    const insert = await inserterFor(client, workspaceId);
    for (const [role, id] of Object.entries({ admin, operator, member, gone })) {
      await client.query('insert into users (id, name, email) values ($1, $2, $2)', [id, role]);
      if (id !== gone) await insert('members', { user_id: id, role });
    }
    const spaceId = await insert('spaces', { name: 'Fix', mode: 'chat', created_by: admin });
    const logged = (id, action, targetId) =>
      insert('audit_events', {
        actor: JSON.stringify({ kind: 'person', id }),
        action,
        target_id: targetId,
        details: '{}',
      });
    const rule = (decision, scope) =>
      insert('rules', { subject: JSON.stringify({ line: 'echo \0' }), decision, ...scope });
    const here = { space_id: spaceId };

    await logged(gone, 'rule.add', await rule('prompt', {}));
    await logged(admin, 'rule.add', await rule('deny', here));
    await logged(operator, 'rule.add', await rule('allow', here));
    await rule('prompt', { run_id: randomUUID() });
    for (const who of [member, admin, gone]) {
      await rule('allow', here);
      await logged(who, 'rule.remember', spaceId);
    }
    for (const who of [admin, operator, gone]) {
      const invitation = { email: 'new@example.com', role: 'admin', token_hash: who, expires_at: new Date() };
      await logged(who, 'member.invite', await insert('invitations', invitation));
    }
  });
  await migrate(url, migrations);

  await withMigrationLock(url, async (client) => {
    const rules = await client.query('select author_id, author_role, remembered from rules order by created_at');
    expect(rules.rows.map(Object.values)).toEqual([
      [gone, 'admin', false],
      [admin, 'admin', false],
      [operator, 'operator', false],
      [null, 'operator', false],
      [member, 'member', true],
      [admin, 'admin', true],
      [gone, 'member', true],
    ]);
    expect((await client.query('select invited_by from invitations')).rows).toEqual([{ invited_by: admin }]);
  });
});
