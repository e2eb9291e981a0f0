import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { removeFolder } from './index.ts';
import { begin, bundleWorker, plant, standInHost, untilExists } from './stand-in.ts';

/** A command that stays connected to us, so that we see when it has started and when it has ended. */
async function lingerer({ worktree }) {
  const server = createServer().listen(join(worktree, 'socket'));
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const started = once(server, 'connection');
  const script =
    'process.on("SIGTERM", () => {}).on("SIGHUP", () => {}); net.connect("socket", () => fs.writeFileSync("up", ""))';
  return { command: `node -e '${script}'`, started, ended: started.then(([socket]) => once(socket.resume(), 'close')) };
}
const heldNamespaces = () =>
  spawnSync('ls', ['-l', `/proc/${process.pid}/fd`], { encoding: 'utf8' }).stdout.match(/(mnt|net|user):\[/g) ?? [];
const untilUp = untilExists('up');

describe.each([
  ['in the sandbox', undefined],
  ['without a sandbox', 'off'],
])('%s', (_, setting) => {
  async function start(options) {
    const host = standInHost();
    vi.stubEnv('DETENT_SANDBOX', setting);
    vi.stubEnv('DETENT_SECRET', 'made-up-secret');
    return { ...host, ...(await host.open(options)) };
  }

  test('a command runs in the worktree, with its output in order and its exit code', async () => {
    const { run, worktree } = await start();
    expect(await run('pwd; echo 1 >&2; echo 2; echo 3 >/dev/stderr; echo 4 >/dev/stdout; exit 7')).toEqual({
      exitCode: 7,
      ended: 'exited',
      output: `${worktree}\n1\n2\n3\n4\n`,
    });
  });

  test('a command has no input, terminal or other descriptor to wait on', async () => {
    const { run } = await start();
    const { output } = await run('read -r || echo none; (: </dev/tty) 2>/dev/null || echo none; ls /proc/$$/fd; :');
    expect(output).toBe('none\nnone\n0\n1\n2\n');
  });

  test('a program has no child that it did not start', async () => {
    const { run } = await start();
    expect((await run(`exec perl -e 'print waitpid -1, 1'`)).output).toBe('-1');
  });

  test('the environment is clean, and takes variables as they are', async () => {
    const { run, cacheDir } = await start();
    const env = { A: 'given', B: ' two\n"lines" $(x) it\'s é😀 \x01\x7f7 = \\' };
    const { output } = await run('printf "%s|" "$A" "$B" "$CI" "$DETENT_SECRET" "$npm_config_cache"', { env });
    expect(output).toBe(`given|${env.B}|true||${cacheDir}/npm|`);
  });

  test('errors name the lines of the command, which has no arguments', async () => {
    const { run } = await start();
    expect((await run('echo $#\nno-such-program')).output).toMatch(/^0\nbash: line 2: no-such-program: /);
  });

  test('a program is spawned with its arguments as they are, and with input and two outputs', async () => {
    const { session, options } = await start();
    const script = 'echo "$1"; cat; echo problem >/dev/stderr; exit 3';
    const { stdin, stdout, stderr, ending } = await session.spawn('sh', ['-c', script, 'sh', '$(a) "b"'], options);
    stdin.end('input');
    expect(await Promise.all([text(stdout), text(stderr), ending])).toEqual([
      '$(a) "b"\ninput',
      'problem\n',
      { ended: 'exited', exitCode: 3 },
    ]);

    const waiting = await session.spawn('cat', [], options);
    waiting.stop();
    expect(await waiting.ending).toEqual({ ended: 'aborted', exitCode: null });
  });

  test('the folder is made by the first command, and outlives the session', async () => {
    const { open, dataDir } = await start();
    const folder = join(dataDir, 'kept');
    const first = await open({ folder });
    expect(existsSync(folder)).toBe(false);
    await first.run('echo a > ~/a; echo b > "$TMPDIR/b"');
    await first.session.release();
    expect((await first.run('cat ~/a "$TMPDIR/b"')).output).toBe('a\nb\n');
    await first.session.close();
    await expect(first.run('true')).rejects.toThrow('closed');
    expect((await (await open({ folder })).run('cat ~/a "$TMPDIR/b"')).output).toBe('a\nb\n');
  });

  test('a folder that commands have wrecked is repaired, and nothing is written through their symlinks', async () => {
    const { open, dataDir, home } = await start();
    const folder = join(dataDir, 'kept');
    const usable = 'touch ~/a "$TMPDIR/b" c && cat ~/.config/pnpm/rc';
    const first = await open({ folder });
    await first.run(`rm -r ~/.config ~/.mavenrc; ln -s "${home}/planted" ~/.mavenrc; chmod 0 ~ "$TMPDIR" .`);
    expect(await first.run(usable)).toMatchObject({ exitCode: 0, output: expect.stringMatching(/^store-dir=/) });
    await first.session.close();

    for (const name of ['tmp', 'output']) rmSync(join(folder, name), { recursive: true });
    symlinkSync(home, join(folder, 'tmp'));
    expect((await (await open({ folder })).run(usable)).exitCode).toBe(0);
    expect(readdirSync(home)).toEqual([]);
  });

  test('releasing a session leaves a running command alone', async () => {
    const host = await start();
    const { result } = await begin(host, `echo; ${untilUp}`);
    await host.session.release();
    await host.run('touch up');
    expect((await result).exitCode).toBe(0);
  });

  test('commands that start while the session is released have their bridge, and leave no namespace', async () => {
    const { session, run } = await start();
    const bridge = { hostPorts: [], onProxyConnection: (socket) => socket.end('proxy') };
    const { proxy } = await session.listen(bridge);
    const ask = () => run(`cat </dev/tcp/${proxy.host}/${proxy.port}`);
    const [, first, , , second] = await Promise.all([
      session.release(),
      ask(),
      session.listen(bridge),
      session.release(),
      ask(),
    ]);
    expect([first.output, second.output]).toEqual(['proxy', 'proxy']);
    await session.release();
    expect(heldNamespaces()).toEqual([]);
  });

  test('a command that never stops writing ends at its timeout', async () => {
    const { run } = await start();
    expect(await run('while :; do echo y; done', { timeoutMs: 300 })).toMatchObject({
      exitCode: null,
      ended: 'timeout',
    });
  });

  test.each(['abort', 'close'])('%s ends the whole process tree, and keeps the output so far', async (how) => {
    const host = await start();
    const [child, stop] = [await lingerer(host), new AbortController()];
    const result = host.run(`echo before; (${child.command} &); sleep 120`, { signal: stop.signal });
    await child.started;
    await (how === 'abort' ? stop.abort() : host.session.close());
    expect(await result).toEqual({ exitCode: null, ended: 'aborted', output: 'before\n' });
    await child.ended;
  });

  test('a command that was stopped before it began does not run', async () => {
    const { run, worktree } = await start();
    expect((await run('touch ran', { signal: AbortSignal.abort() })).ended).toBe('aborted');
    expect(readdirSync(worktree)).toEqual([]);
  });

  test('a server left in the background ends with the shell', async () => {
    const host = await start();
    const child = await lingerer(host);
    expect(await host.run(`${child.command} & ${untilUp}`)).toMatchObject({ exitCode: 0, ended: 'exited' });
    await child.ended;
  });

  test('nothing outlives a killed worker', async () => {
    const host = await start();
    const child = await lingerer(host);
    const body = 'await session.listen({ hostPorts: [] }); await session.run(process.argv[2], options);';
    const program = await bundleWorker(host, host.options, body);
    const worker = spawn(process.execPath, [program, `${child.command} & wait`], { stdio: 'inherit' });
    await child.started;
    worker.kill('SIGKILL');
    const [, exit] = await Promise.all([child.ended, once(worker, 'exit')]);
    expect(exit).toEqual([null, 'SIGKILL']);
  });

  test('what no program can take is refused, with the cause', async () => {
    const { run } = await start();
    await expect(run('echo \0')).rejects.toThrow('The command holds a NUL');
    await expect(run('true', { env: { A: 'a\0B=b' } })).rejects.toThrow('The variable A holds a NUL');
    await expect(run(`: ${'x'.repeat(120_000)}`)).rejects.toThrow('longer than 120000 bytes');
  });
});

test('in the sandbox, a daemon that leaves its process group ends too', async () => {
  const host = standInHost();
  const [session, child] = [await host.open(), await lingerer(host)];
  expect((await session.run(`setsid ${child.command} & ${untilUp}`)).exitCode).toBe(0);
  await child.ended;
});

test('without a sandbox, a daemon that keeps the output open does not hold up the result', async () => {
  const host = standInHost();
  vi.stubEnv('DETENT_SANDBOX', 'off');
  const { output } = await (await host.open()).run(`setsid sh -c 'echo $$; touch up; exec sleep 120' & ${untilUp}`);
  expect(output).toMatch(/^\d+\n$/);
  process.kill(Number(output));
});

test('a folder can be removed, however deep and closed a command has made it', async () => {
  const { run, session } = await standInHost().open();
  const name = 'n'.repeat(100);
  expect((await run(`cd ~; mkdir -p $(printf '${name}/%.0s' {1..60}) && chmod 0 ${name}`)).exitCode).toBe(0);
  await removeFolder(session.folders.home);
  expect(existsSync(session.folders.home)).toBe(false);
});

test('without a sandbox, nothing runs under a read-only confinement', async () => {
  const host = standInHost();
  vi.stubEnv('DETENT_SANDBOX', 'off');
  const session = await host.open({ worktree: { path: host.worktree, access: 'read-only' } });
  await expect(session.run('touch ran')).rejects.toThrow('no sandbox');
  expect(readdirSync(host.worktree)).toEqual([]);
});

test('a command that the system will not start says why in words', async () => {
  const host = standInHost();
  vi.stubEnv('DETENT_SANDBOX', 'off');
  const blocked = await host.open({ cacheDir: join(plant(join(host.root, 'a file')), 'cache') });
  await expect(blocked.run('true')).rejects.toThrow(/^The command could not be started. The worker cannot write to/);

  vi.stubEnv('PATH', host.home);
  await expect((await host.open()).run('true')).rejects.toThrow(/could not be started. The worker has no bash/);
});
