import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { build } from 'esbuild';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { probeSandbox } from './index.ts';
import { plant, standInHost } from './stand-in.ts';

const online = { worktree: 'writable', network: true };

/** A command that stays connected to us, so that we see when it has started and when it has ended. */
async function lingerer() {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const started = once(server, 'connection');
  return {
    command: `bash -c 'trap "" TERM HUP; exec 9<>/dev/tcp/127.0.0.1/${server.address().port}; touch up; sleep 120'`,
    started,
    ended: started.then(([socket]) => once(socket.resume(), 'close')),
  };
}
const untilUp = 'until [ -e up ]; do sleep 0.01; done';

describe.each([
  ['in the sandbox', undefined],
  ['without a sandbox', 'off'],
])('%s', (_, setting) => {
  async function start(options) {
    const host = standInHost();
    vi.stubEnv('DETENT_SANDBOX', setting);
    vi.stubEnv('DETENT_SECRET', 'made-up-secret');
    return { ...host, ...(await host.open({ confinement: online, ...options })) };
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

  test('the environment is clean, and takes variables as they are', async () => {
    const { run, cacheDir } = await start({ env: { A: 'session', B: 'session' } });
    const env = { B: ' two\n"lines" $(x) = \\' };
    const { output } = await run('printf "%s|" "$A" "$B" "$CI" "$DETENT_SECRET" "$npm_config_cache"', { env });
    expect(output).toBe(`session|${env.B}|true||${cacheDir}/npm|`);
  });

  test('scratch space is made by the first command, and lasts until the session is closed', async () => {
    const { run, close, dataDir } = await start();
    const scratches = () => (existsSync(join(dataDir, 'scratch')) ? readdirSync(join(dataDir, 'scratch')) : []);
    expect(scratches()).toEqual([]);
    await run('echo a > ~/a; echo b > "$TMPDIR/b"; mkdir -p ~/locked/in; chmod 0 ~/locked');
    expect((await run('cat ~/a "$TMPDIR/b"')).output).toBe('a\nb\n');
    await close();
    expect(scratches()).toEqual([]);
    await expect(run('true')).rejects.toThrow('closed');
  });

  test('output is plain text with secrets masked, live, in the result and in the file', async () => {
    const { run } = await start();
    let live = '';
    const { output, outputFile } = await run(String.raw`printf 'made-\e[31mup\e[0m\0 \xff\n'; seq 20000`, {
      mask: ['made-up'],
      onOutput: (text) => (live += text),
    });
    expect(output).toMatch(/^\[secret] \ufffd\n1\n.*bytes left out.*\n20000\n$/s);
    expect(output.length).toBeLessThan(16_500);
    expect(readFileSync(outputFile, 'utf8')).toBe(live);
    expect((await run(`sed -n '1p;10001p' "${outputFile}"`)).output).toBe('[secret] \ufffd\n10000\n');
  });

  test('a command that never stops writing ends at its timeout', async () => {
    const { run } = await start();
    expect(await run('yes', { timeoutMs: 300 })).toMatchObject({ exitCode: null, ended: 'timeout' });
  });

  test.each(['abort', 'close'])('%s ends the whole process tree, and keeps the output so far', async (how) => {
    const [{ run, close }, child, stop] = [await start(), await lingerer(), new AbortController()];
    const result = run(`echo before; (${child.command} &); sleep 120`, { signal: stop.signal });
    await child.started;
    await (how === 'abort' ? stop.abort() : close());
    expect(await result).toEqual({ exitCode: null, ended: 'aborted', output: 'before\n' });
    await child.ended;
  });

  test('a command that was stopped before it began does not run', async () => {
    const { run, worktree } = await start();
    expect((await run('touch ran', { signal: AbortSignal.abort() })).ended).toBe('aborted');
    expect(readdirSync(worktree)).toEqual([]);
  });

  test('a server left in the background ends with the shell', async () => {
    const [{ run }, child] = [await start(), await lingerer()];
    expect(await run(`${child.command} & ${untilUp}`)).toMatchObject({ exitCode: 0, ended: 'exited' });
    await child.ended;
  });

  test('nothing outlives a killed worker, and the next start removes its scratch space', async () => {
    const [{ root, dataDir, worktree, cacheDir }, child] = [await start(), await lingerer()];
    const options = { worktree, cacheDir, confinement: online, readable: [], env: {} };
    const contents = `import { probeSandbox } from './index.ts';
      const session = (await probeSandbox(${JSON.stringify({ dataDir })})).open(${JSON.stringify(options)});
      await session.run(process.argv[2], { timeoutMs: 120000, signal: new AbortController().signal });`;
    const outfile = join(root, 'worker.mjs');
    await build({
      stdin: { contents, resolveDir: import.meta.dirname },
      bundle: true,
      platform: 'node',
      format: 'esm',
      outfile,
    });
    const worker = spawn(process.execPath, [outfile, `${child.command} & wait`], { stdio: 'inherit' });
    await child.started;
    await probeSandbox({ dataDir });
    expect(readdirSync(join(dataDir, 'scratch'))).toHaveLength(1);

    worker.kill('SIGKILL');
    await Promise.all([child.ended, once(worker, 'exit')]);
    await probeSandbox({ dataDir });
    expect(readdirSync(join(dataDir, 'scratch'))).toEqual([]);
  });

  test('what no program can take is refused, with the cause', async () => {
    const { run } = await start();
    await expect(run('echo \0')).rejects.toThrow('The command holds a NUL');
    await expect(run('true', { env: { A: 'a\0B=b' } })).rejects.toThrow('The variable A holds a NUL');
    await expect(run(`: ${'x'.repeat(120_000)}`)).rejects.toThrow('longer than 120000 bytes');
  });
});

test('in the sandbox, a daemon that leaves its process group ends too', async () => {
  const [session, child] = [await standInHost().open({ confinement: online }), await lingerer()];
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

test('without a sandbox, nothing runs under a read-only confinement', async () => {
  const host = standInHost();
  vi.stubEnv('DETENT_SANDBOX', 'off');
  const session = await host.open({ confinement: { worktree: 'read-only', network: true } });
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

describe('the probe', () => {
  const reason = async (dataDir) => (await probeSandbox({ dataDir })).status.reason;

  /** Leaves a shell and the trial's programs on PATH, but no bubblewrap. */
  function withoutBubblewrap({ root }) {
    for (const name of ['bash', 'cat', 'touch']) plant(join(root, 'bin', name), `#!/bin/sh\nexec /bin/${name} "$@"\n`);
    vi.stubEnv('PATH', join(root, 'bin'));
  }

  test('says when the sandbox was turned off', async () => {
    const { dataDir } = standInHost();
    vi.stubEnv('DETENT_SANDBOX', ' Off ');
    expect(await reason(dataDir)).toBe('DETENT_SANDBOX is set to off. Unset it, then restart Detent.');
  });

  test('says how to get bubblewrap, and finds one in the data folder', async () => {
    const host = standInHost();
    withoutBubblewrap(host);
    expect(await reason(host.dataDir)).toContain('apt install bubblewrap');
    plant(join(host.dataDir, 'programs/bubblewrap/bin/bwrap'), '#!/bin/sh\nexec /usr/bin/bwrap "$@"\n');
    expect((await probeSandbox(host)).status).toEqual({ on: true, kind: 'bubblewrap' });
  });

  test.each([
    ['echo "bwrap: No permissions to create a new namespace" >&2; exit 1', 'No permissions'],
    ['until [ "$1" = -- ]; do shift; done; shift; exec "$@"', 'could write to a read-only worktree'],
  ])('does not trust a bwrap that does %j', async (body, cause) => {
    const host = standInHost();
    withoutBubblewrap(host);
    plant(join(host.root, 'bin/bwrap'), `#!/bin/sh\n${body}\n`);
    expect(await reason(host.dataDir)).toContain(cause);
  });
});
