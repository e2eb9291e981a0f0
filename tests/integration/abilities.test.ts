import { randomUUID } from 'node:crypto';
import { migrate, withMigrationLock } from '@detent/db/migrate';
import { modelAbilities } from '@detent/providers';
import { say, scratchDatabase } from '@detent/testkit';
import { expect, inject } from 'vitest';
import { inserterFor, migrations, releasedMigrations } from '../support/migrations.ts';
import { test } from '../support/world.ts';

test('what an admin sets for a model reaches its requests, and is dropped with the model', async ({ team }) => {
  const { api, providerId, model } = team;
  const space = await team.space();
  const sent = async () => {
    await space.run(say('Done.'));
    return model.requests.at(-1).body;
  };
  await team.setProvider({ kind: 'anthropic', maxOutputTokens: 12_345, bindsThinking: true });
  expect(await sent()).toMatchObject({ max_tokens: 12_345, thinking: { type: 'adaptive' } });

  await api.provider.update.mutate({ providerId, model: 'another' });
  const body = await sent();
  expect([body.max_tokens, body.thinking]).toEqual([8192, undefined]);
});

test('after the upgrade a stored model can do what it could, and only an unlisted one has settings', async () => {
  const stored = [
    ['anthropic', 'claude-sonnet-5-5', 32_000, true, false],
    ['anthropic', 'claude-sonnet-4-5-20250929', 32_000, false, false],
    ['anthropic', 'us.anthropic.claude-opus-5-5-v1:0', 32_000, true, true],
    ['anthropic', 'claude-opus-6', 32_000, true, true],
    ['anthropic', 'claude-haiku-6', 32_000, false, true],
    ['anthropic', 'claude-opus-5-20260101', 32_000, false, true],
    ['anthropic', 'claude-3-5-haiku-latest', 8192, false, false],
    ['openai', 'gpt-6.1-sol', 32_000, false, false],
    ['openai', 'ft:gpt-3.5-turbo:acme', 4096, false, true],
    ['openai-compatible', 'openai/gpt-5', 32_000, false, false],
    ['openai-compatible', 'our-gpt-4o', 16_384, false, true],
    ['openai-compatible', 'gpt-oss:20b', 8192, false, false],
  ];
  const { url } = await scratchDatabase(inject('postgres').url);
  await migrate(url, await releasedMigrations());
  await withMigrationLock(url, async (client) => {
    const insert = await inserterFor(client, randomUUID());
    for (const [kind, model] of stored) await insert('providers', { kind, model });
  });
  await migrate(url, migrations);

  const { rows } = await withMigrationLock(url, (client) =>
    client.query(`select kind, model, base_url as "baseUrl", max_output_tokens as "maxOutputTokens",
      binds_thinking as "bindsThinking" from providers order by created_at`),
  );
  const seen = rows.map((row) => {
    const { maxOutputTokens, bindsThinking } = modelAbilities(row);
    return [row.kind, row.model, maxOutputTokens, bindsThinking, (row.maxOutputTokens ?? row.bindsThinking) !== null];
  });
  expect(seen).toEqual(stored);
});
