import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { closedToOthers } from './host/system.ts';
import { begin, plant, standInHost } from './stand-in.ts';

const onPath = (...folders) => vi.stubEnv('PATH', [...folders, process.env.PATH].join(':'));
const script = (text) => `#!/bin/sh\n${text}\n`;

/** Those of the paths for which a shell test such as `cat` succeeds. */
async function passing(session, check, paths) {
  const quoted = paths.map((path) => `"${path}"`).join(' ');
  const { output, exitCode } = await session.run(
    `for p in ${quoted}; do if ${check} "$p" &>/dev/null; then echo "$p"; fi; done`,
  );
  expect(exitCode).toBe(0);
  return output.split('\n').filter(Boolean);
}

async function listen(address) {
  const server = createServer((socket) => socket.end('hello')).listen(address);
  onTestFinished(() => server.close());
  await once(server, 'listening');
  return server.address();
}
const connect = (address) =>
  `node -e 'net.connect(${JSON.stringify(address)}).on("error", (e) => console.log(e.code)).pipe(process.stdout)'`;

test.each([
  ['under /tmp', {}],
  ['outside /tmp', { under: '/var/tmp' }],
  ['in the home folder', { under: '/var/tmp', data: 'home/.detent' }],
  ['among the programs', { under: '/var/tmp', data: 'tools/share/detent' }],
])('with the data folder %s, a command reaches only what is its own', async (_, layout) => {
  const host = standInHost(layout);
  plant(join(host.root, 'tools/bin/tool'));
  onPath(join(host.root, 'tools/bin'));
  const own = plant(join(host.worktree, 'file'));
  const object = plant(join(host.dataDir, 'mirror/objects/pack'));
  const source = plant(join(host.root, 'tools/lib/other-repository/file'));
  const secrets = [
    ...['secret', 'spaces/two/file', 'mirror/config'].map((name) => plant(join(host.dataDir, name))),
    ...['.ssh/id_ed25519', '.npmrc', '.unheard-of/token'].map((name) => plant(join(host.home, name))),
    source,
  ];
  symlinkSync(secrets[0], join(host.worktree, 'link'));
  const session = await host.open({ readable: [join(object, '..')], hidden: [join(source, '..')] });

  expect(await passing(session, 'cat', [own, object, 'link', ...secrets])).toEqual([own, object]);
  const writable = [own, join(host.cacheDir, 'new')];
  const others = [object, ...[host.root, host.home, host.dataDir, '..'].map((folder) => `${folder}/new`)];
  expect(await passing(session, 'touch', [...writable, ...others])).toEqual(writable);
  expect(await passing(session, 'test -w', ['/', '/usr', '/etc', '/tmp'])).toEqual(['/tmp']);
  expect(existsSync(writable[1])).toBe(true);
});

test.each(['/tmp', '/var/tmp'])('a data folder behind a symlink in %s works, and stays hidden', async (under) => {
  const host = standInHost({ under });
  const real = standInHost({ under: '/var/tmp' }).root;
  const secrets = [plant(join(host.dataDir, 'secret')), join(real, 'moved/secret')];
  renameSync(host.dataDir, join(real, 'moved'));
  symlinkSync(join(real, 'moved'), host.dataDir);
  const session = await host.open();
  expect((await session.run('pwd; echo x > made')).output).toBe(`${host.worktree}\n`);
  expect(existsSync(join(host.worktree, 'made'))).toBe(true);
  expect(await passing(session, 'cat', ['made', ...secrets])).toEqual(['made']);
});

test('a read-only worktree cannot be changed', async () => {
  const host = standInHost();
  const file = plant(join(host.worktree, 'file'), 'before');
  const session = await host.open({ worktree: { path: host.worktree, access: 'read-only' } });
  const { output } = await session.run('echo x > file; touch new; rm file; mv file moved');
  expect(output.match(/Read-only file system/g)).toHaveLength(4);
  expect(readdirSync(host.worktree)).toEqual(['file']);
  expect(readFileSync(file, 'utf8')).toBe('before');
  expect((await session.run('rm file', { worktree: { path: host.worktree, access: 'writable' } })).exitCode).toBe(0);
});

test("one session cannot see another's scratch space", async () => {
  const host = standInHost();
  const [first, second] = [await host.open(), await host.open()];
  const paths = (await first.run('touch ~/a /tmp/b; ls ~/a /tmp/b')).output.trim().split('\n');
  expect(await passing(first, 'cat', paths)).toHaveLength(2);
  expect(await passing(second, 'cat', paths)).toEqual([]);
});

test('a command cannot move what the next one is mounted on, or touch the saved output', async () => {
  const host = standInHost();
  const session = await host.open();
  const outputFile = plant(join(session.session.folders.output, 'saved.log'));
  expect(await passing(session, 'cat', [outputFile])).toEqual([outputFile]);
  expect((await session.run(`mv "${host.root}" /tmp/moved`)).exitCode).toBe(1);
  expect((await session.run(`ln -sf elsewhere "${outputFile}"`)).output).toContain('Read-only file system');
});

test('toolchains in the home folder work, without the credentials beside them', async () => {
  const host = standInHost();
  const at = (path) => join(host.home, path);
  plant(at('.cargo/bin/cargo'), script('cat "$RUSTUP_HOME/version"'));
  plant(at('.rustup/version'), 'rust\n');
  plant(at('.pyenv/shims/python'), script('cat "$PYENV_ROOT/versions/3"'));
  plant(at('.pyenv/versions/3'), 'python\n');
  plant(at('.local/share/pipx/venvs/lint/bin/lint'), script('cat "$(dirname "$(readlink "$0")")/../lib/name"'));
  plant(at('.local/share/pipx/venvs/lint/lib/name'), 'lint\n');
  mkdirSync(at('.local/bin'));
  symlinkSync(at('.local/share/pipx/venvs/lint/bin/lint'), at('.local/bin/lint'));
  plant(at('bin/mine'), script('echo mine'));
  onPath(...['.cargo/bin', '.pyenv/shims', '.local/bin', 'bin', '.'].map(at));
  const secrets = ['.cargo/credentials.toml', '.local/share/keyrings/login', '.netrc', 'share/x'].map((p) =>
    plant(at(p)),
  );

  const session = await host.open();
  expect((await session.run('cargo; python; lint; mine')).output).toBe('rust\npython\nlint\nmine\n');
  expect(await passing(session, 'cat', secrets)).toEqual([]);
  expect(await passing(session, 'touch', [at('.cargo/bin/cargo')])).toEqual([]);
});

test("the server's .env files are hidden even where its folder can be seen", async () => {
  const host = standInHost();
  const [visible, ...secrets] = ['app/readme', 'app/.env', 'app/prod.env', '.env.local'].map((name) =>
    plant(join(host.root, 'server', name)),
  );
  onPath(join(host.root, 'server'));
  const cwd = vi.spyOn(process, 'cwd').mockReturnValue(join(host.root, 'server/app'));
  onTestFinished(() => cwd.mockRestore());
  expect(await passing(await host.open(), 'cat', [visible, ...secrets])).toEqual([visible]);
});

test("the server's environment is in no process that a command can see", async () => {
  const host = standInHost();
  vi.stubEnv('DETENT_SECRET', 'made-up-secret');
  const session = await host.open({ env: { GIVEN: 'by-the-repository' } });
  const { output } = await session.run('cat /proc/[0-9]*/environ | tr "\\0" "\\n"');
  expect(output).toContain('GIVEN=by-the-repository');
  expect(output).not.toContain('made-up-secret');
  expect((await session.run('cat /proc/[0-9]*/comm')).output).not.toContain('node');
  expect((await session.run('cat /proc/1/environ /proc/1/cmdline')).output).not.toContain('by-the-repository');
});

test('certificates keep working wherever they lie, and the server’s proxy is not passed on', async () => {
  const host = standInHost();
  symlinkSync(plant(join(host.root, 'certificates/company.pem'), 'certificate\n'), join(host.home, 'ca.pem'));
  vi.stubEnv('SSL_CERT_FILE', join(host.home, 'ca.pem'));
  vi.stubEnv('https_proxy', 'http://proxy.test');
  const { output } = await (await host.open()).run('cat "$SSL_CERT_FILE"; echo $https_proxy; cat /etc/resolv.conf');
  expect(output).toBe(`certificate\n\n${readFileSync('/etc/resolv.conf', 'utf8')}`);
});

test('a toolchain that is reinstalled, and a session folder that is removed, do not spoil a session', async () => {
  const host = standInHost({ under: '/var/tmp' });
  const tool = plant(join(host.root, 'tools/bin/tool'), script('echo old'));
  onPath(join(tool, '..'));
  const folder = join(host.dataDir, 'session');
  const [first, second] = [await host.open(), await host.open({ folder })];
  expect([(await first.run('tool')).output, (await second.run('tool')).output]).toEqual(['old\n', 'old\n']);
  rmSync(folder, { recursive: true });
  expect((await second.run('touch ~/a /tmp/b && tool')).output).toBe('old\n');
  rmSync(join(tool, '..'), { recursive: true });
  plant(tool, script('echo new'));
  expect((await first.run('tool')).output).toBe('new\n');
});

test('folders and the cache are given to one command, and not to the next', async () => {
  const host = standInHost({ under: '/var/tmp' });
  const [notes, data, otherCache] = ['notes', 'data', 'other cache'].map((name) => join(host.dataDir, name));
  const files = [notes, data, otherCache, host.cacheDir, host.worktree].map((folder) => plant(join(folder, 'file')));
  const session = await host.open();
  const own = { worktree: undefined, cacheDir: otherCache, readable: [notes], writable: [data] };
  const server = { run: (command) => session.run(command, own) };
  expect(await passing(server, 'cat', files)).toEqual(files.slice(0, 3));
  expect(await passing(server, 'touch', files)).toEqual(files.slice(1, 3));
  expect((await server.run('pwd')).output).toBe(`${session.session.folders.home}\n`);
  expect(await passing(session, 'cat', files)).toEqual(files.slice(3));
});

test('a symlink that a command plants does not lead a later one out', async () => {
  const host = standInHost();
  const secret = plant(join(host.dataDir, 'private/secret'));
  const elsewhere = standInHost().worktree;
  const session = await host.open();
  await session.run(`ln -s "${join(secret, '..')}" docs; ln -s "${host.dataDir}" /tmp/${elsewhere.split('/')[2]}`);
  const later = { run: (command) => session.run(command, { readable: [join(host.worktree, 'docs'), elsewhere] }) };
  expect(await passing(later, 'test -e', [secret, 'docs/secret', elsewhere])).toEqual([elsewhere]);
});

test('a private file stays hidden when it is replaced during a session', async () => {
  const host = standInHost({ under: '/var/tmp' });
  const secret = plant(join(host.root, 'tools/bin/token'));
  onPath(join(secret, '..'));
  const session = await host.open({ hidden: [secret] });
  expect(await passing(session, 'grep -q made-up', [secret])).toEqual([]);
  renameSync(plant(`${secret}.new`), secret);
  expect(await passing(session, 'grep -q made-up', [secret])).toEqual([]);
});

test("a command cannot see the processes or variables of its session's other commands", async () => {
  const session = await standInHost().open();
  await begin(session, 'echo; sleep 120; :', { env: { TOKEN: 'made-up-secret' } });
  const { output } = await session.run('cat /proc/[0-9]*/environ /proc/[0-9]*/comm');
  expect(output).toContain('bash');
  expect(output).not.toMatch(/made-up-secret|sleep/);
});

test.each(['/tmp', '/var/tmp'])("the host's sockets in %s are out of reach", async (under) => {
  const host = standInHost({ under });
  const path = await listen(join(host.root, 'agent.sock'));
  const session = await host.open();
  expect((await session.run(connect({ path }))).output).toBe('ENOENT\n');
});

test('a command has no privilege, even when the server is root', async () => {
  const session = await standInHost().open();
  const { output } = await session.run('grep -E "^(CapEff|CapBnd|NoNewPrivs)" /proc/self/status');
  expect(output).toMatch(/^CapEff:\s0+\nCapBnd:\s0+\nNoNewPrivs:\s1\n$/);
  expect(await passing(session, 'test -w', ['/proc/sys/kernel/core_pattern', '/proc/sysrq-trigger'])).toEqual([]);
  expect(await passing(session, 'test -f', ['/etc/passwd', '/etc/shadow'])).toEqual(['/etc/passwd']);
});

test('settings that are closed to other users, and sockets, count as private', async () => {
  const { home } = standInHost();
  plant(join(home, 'ssh/config'));
  const key = plant(join(home, 'ssh/host_key'), 'made-up', 0o640);
  const socket = await listen(join(home, 'daemon.sock'));
  expect((await closedToOthers(home, 2)).sort()).toEqual([socket, key]);
});
