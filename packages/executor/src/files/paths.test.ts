import { mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { locate } from './paths.ts';

test('broken links are followed, but not for ever, however they multiply', async () => {
  const root = await mkdtemp(join(tmpdir(), 'detent-paths-'));
  onTestFinished(() => rm(root, { recursive: true }));
  await symlink('missing/..', join(root, '0'));
  for (let at = 1; at < 30; at++) await symlink(`missing/../${at - 1}/${at - 1}`, join(root, `${at}`));
  await symlink('circle', join(root, 'circle'));

  expect((await locate(root, '2/new.txt')).path).toBe('new.txt');
  for (const path of ['circle', '29']) await expect(locate(root, path)).rejects.toThrow('round in a circle');
});
