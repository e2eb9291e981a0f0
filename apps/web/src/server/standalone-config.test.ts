import { execFileSync } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { standaloneEnvironment } from './standalone-config.ts';

test('the installed Next takes its settings from a standalone build', async () => {
  const dir = await mkdtemp(join(tmpdir(), 'detent-standalone-'));
  onTestFinished(() => rm(dir, { recursive: true }));
  const config = { basePath: '/from-the-build' };
  await mkdir(join(dir, '.next'));
  await writeFile(join(dir, '.next/required-server-files.json'), JSON.stringify({ config }));

  // In a process of its own, because loading the settings patches `require`.
  const script = `require('next/dist/server/config').default('phase-production-server', process.argv[1])
    .then(({ basePath }) => process.stdout.write(basePath))`;
  const env = { ...process.env, ...(await standaloneEnvironment(dir)) };
  const loaded = execFileSync(process.execPath, ['-e', script, dir], { cwd: import.meta.dirname, env });
  expect(String(loaded)).toBe(config.basePath);
});
