import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { claimHome, findInstance } from './instance.ts';

const address = { host: '127.0.0.1', port: 3000, url: 'http://localhost:3000' };

test('a command that looks for an instance is not taken for one, by another command or by a start', async () => {
  const home = await mkdtemp(join(tmpdir(), 'detent-instance-'));
  onTestFinished(() => rm(home, { recursive: true }));
  await writeFile(join(home, 'instance.json'), JSON.stringify({ ...address, pid: 0 }));
  expect(await Promise.all([findInstance(home), findInstance(home)])).toEqual([undefined, undefined]);

  await Promise.all([findInstance(home), claimHome(home, address)]);
  expect(await findInstance(home)).toEqual({ ...address, pid: process.pid });
  await expect(claimHome(home, address)).rejects.toThrow('already running');
});
