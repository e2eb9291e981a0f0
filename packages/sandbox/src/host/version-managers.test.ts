import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import { expect, test, vi } from 'vitest';
import { plant, standInHost } from '../stand-in.ts';

function account(files) {
  const host = standInHost();
  const at = (path) => join(host.home, path);
  for (const [path, text] of Object.entries(files)) plant(at(path), text);
  return { ...host, at };
}

test('managers are found in the home folder, and those that scripts load by name are there too', async () => {
  const { open, at } = account({ '.nvm/nvm.sh': 'echo nvm', '.volta/name': 'volta\n', '.rustup/name': 'rustup\n' });
  const { output } = await (await open()).run(
    '. ~/.nvm/nvm.sh; cat "$VOLTA_HOME/name" "$RUSTUP_HOME/name"; echo $NVM_DIR',
  );
  expect(output).toBe(`nvm\nvolta\nrustup\n${at('.nvm')}\n`);
});

test('logins among the installed versions are hidden, and plain settings are not', async () => {
  const files = {
    '.nvm/versions/node/v20/etc/npmrc': 'fund=false\n',
    '.nvm/versions/node/v22/etc/npmrc': '//packages.test/:_authToken=made-up\n',
    '.asdf/installs/python/3/pip.conf': '[global]\nindex-url = https://me:made-up@packages.test\n',
    '.rbenv/vars': 'KEY=made-up\n',
  };
  const { open, at } = account(files);
  const { output } = await (await open()).run(`cat ${Object.keys(files).map(at).join(' ')} 2>/dev/null`);
  expect(output).toBe('fund=false\n');
});

test('asdf and mise get the account’s default versions, and nothing else of its settings', async () => {
  const { open, worktree } = account({
    '.tool-versions': 'nodejs 20.1.0 # made-up\n',
    '.asdfrc': 'pre_asdf_install = echo made-up\nlegacy_version_file = yes\n',
    '.config/mise/conf.d/a.toml': '[tools]\nnode = "18"\ngo = ["1.22"]',
    '.config/mise/conf.d/broken.toml': '[tools',
    '.config/mise/config.toml': `env.TOKEN = "made-up"
      settings = { experimental = true, github_token = "made-up" }
      tools.node = { version = "22", install_env = { TOKEN = "made-up" } }`,
  });
  const { run } = await open();
  expect((await run('grep -hv "^#" ~/.tool-versions ~/.asdfrc; echo $MISE_TRUSTED_CONFIG_PATHS')).output).toBe(
    `nodejs 20.1.0 \nlegacy_version_file = yes\n${worktree}\n`,
  );
  expect(parse((await run('cat ~/.config/mise/conf.d/*')).output)).toEqual({
    tools: { node: { version: '22' }, go: ['1.22'] },
    settings: { experimental: true },
  });
});

test('the version that fnm chose for the server’s shell outlasts that shell', async () => {
  const { open, at, root } = account({ '.fnm/node-versions/v20/installation/bin/tool': '#!/bin/sh\necho v20\n' });
  const shells = join(root, 'run/fnm_multishells');
  mkdirSync(shells, { recursive: true });
  symlinkSync(at('.fnm/node-versions/v20/installation'), join(shells, '1_2'));
  vi.stubEnv('PATH', `${shells}/1_2/bin:${process.env.PATH}`);
  const { run } = await open();
  rmSync(shells, { recursive: true });
  expect((await run('tool')).output).toBe('v20\n');
});
