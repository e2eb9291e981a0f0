import { execFileSync } from 'node:child_process';
import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf, runInSpace, startProduct } from '../product.ts';
import { pathWith } from '../programs.ts';

/** A manager's folder with two made-up versions of a program, each of which prints its version and two variables. */
async function installed(pathOf: (version: string) => string): Promise<string> {
  const scripts = ['1.0.0', '2.0.0'].map((version) => [pathOf(version), `#!/bin/sh\necho "${version}:$TOKEN:$OWN"\n`]);
  const folder = await folderOf(Object.fromEntries(scripts));
  for (const [path = ''] of scripts) await chmod(join(folder, path), 0o755);
  return folder;
}

test('mise’s shims run the account’s default version without its token, and then the repository’s own', async () => {
  const data = await installed((version) => `installs/jq/${version}/jq`);
  const env = { MISE_DATA_DIR: data, PATH: `${data}/shims:${await pathWith('mise')}` };
  const home = { '.config/mise/config.toml': '[tools]\njq = "1.0.0"\n[env]\nTOKEN = "made-up"\n' };
  execFileSync('mise', ['reshim'], { cwd: data, env: { ...env, HOME: await folderOf(home), MISE_OFFLINE: '1' } });

  const files = { 'app/mise.toml': '[tools]\njq = "2.0.0"\n[env]\nOWN = "own"\n' };
  expect(await runInSpace(await startProduct(env, home), files, 'jq; cd app; jq')).toContain('1.0.0::\n2.0.0::own');
});

test('fnm switches to the version that the repository pins', async () => {
  const FNM_DIR = await installed((version) => `node-versions/v${version}/installation/bin/node`);
  const team = await startProduct({ FNM_DIR, PATH: await pathWith('fnm') });
  expect(await runInSpace(team, { '.node-version': '2.0.0\n' }, 'fnm exec node')).toContain('2.0.0::');
});
