import { execFileSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { begin, bundleWorker, roomyLimits, standInHost, untilExists } from '../stand-in.ts';
import { DiskMeter } from './disk-meter.ts';
import { Watchdog } from './watchdog.ts';

const limits = { memoryMb: 150, processes: 40, diskMb: 8 };
const passed = (name) => ({ ended: 'limit', exitCode: null, limit: { name, value: limits[name] } });
const memfdCreate = process.arch === 'x64' ? 319 : 279;
const hold = (mb) => `node -e 'kept = Buffer.alloc(${mb} * 2 ** 20, 1); console.log(); setTimeout(() => kept, 120000)'`;
const write = (mb, path) => `head -c ${mb}M /dev/zero >${path}`;

describe.each([
  ['in the sandbox', undefined],
  ['without a sandbox', 'off'],
])('%s', (_, setting) => {
  test.each([
    ['memoryMb', 'one large process', hold(400)],
    ['memoryMb', 'several small processes', `${hold(70)} & ${hold(70)} & ${hold(70)}`],
    ['processes', 'a loop of processes', 'for i in {1..60}; do sleep 120 & done; wait'],
    [
      'processes',
      'a tree that doubles',
      'grow() { (($1)) && { grow $(($1 - 1)) & grow $(($1 - 1)) & }; sleep 120; }; grow 5',
    ],
    ['processes', 'threads', `UV_THREADPOOL_SIZE=50 node -e 'fs.stat(".", () => setTimeout(() => {}, 120000))'`],
    ['diskMb', 'one large file', write(40, 'junk')],
    [
      'diskMb',
      'files in several places',
      `${write(4, 'junk')}; ${write(4, '~/junk')}; ${write(4, '"$TMPDIR/junk"')}; sleep 120`,
    ],
    ['diskMb', 'many empty files', 'mkdir junk; touch junk/{1..2500}; sleep 120'],
    [
      'diskMb',
      'a folder that it closed',
      `mkdir junk; ${write(6, 'junk/a')}; ${write(6, 'junk/b')}; ${setting ? ':' : 'chmod 0 junk'}; sleep 120`,
    ],
    ['diskMb', 'room that it only reserves', 'mkdir junk; fallocate -l 6M junk/a; fallocate -l 6M junk/b; sleep 120'],
    ['diskMb', 'deleted files', `exec 5>a 6>b; rm a b; ${write(6, '&5')}; ${write(6, '&6')}; sleep 120`],
  ])('a command that passes %s by %s is ended, and the next one can clean up', async (name, _how, command) => {
    const host = standInHost();
    vi.stubEnv('DETENT_SANDBOX', setting);
    const opened = await host.open({ limits });
    const neighbour = await begin(opened, `echo; until [ -e done ]; do sleep 0.05; done`);
    expect(await opened.run(command)).toMatchObject(passed(name));
    expect((await opened.run('chmod -f u+rwx junk; rm -rf junk ~/junk "$TMPDIR/junk"; touch done')).exitCode).toBe(0);
    expect((await neighbour.result).exitCode).toBe(0);
  });
});

test('files in /dev/shm count towards the disk limit', async () => {
  const { run } = await standInHost().open({ limits });
  expect(await run(`${write(6, '/dev/shm/a')}; ${write(6, '/dev/shm/b')}; sleep 120`)).toMatchObject(passed('diskMb'));
});

test.each([
  ['/dev/shm', `${write(200, '/dev/shm/a')}; sleep 120`],
  [
    'a memfd',
    `perl -e 'open F, ">&=", syscall(${memfdCreate}, $name = "a", 0); print F "x" x 2 ** 20 for 1..200; sleep 120'`,
  ],
])('files in %s count as memory', async (_, command) => {
  const { run } = await standInHost().open({ limits: { ...limits, diskMb: 1000 } });
  expect(await run(command)).toMatchObject(passed('memoryMb'));
});

test('a command is ended before it fills a disk that is smaller than its limit, and can clean up', async () => {
  const host = standInHost({ under: '/var/tmp' });
  const options = { worktree: { path: host.worktree, access: 'writable' }, limits: roomyLimits };
  const body =
    'for (const line of process.argv.slice(2)) console.log(JSON.stringify(await session.run(line, options)));';
  const onSmallDisk = [
    '--unshare-user',
    '--dev-bind',
    '/',
    '/',
    '--size',
    String(100 * 2 ** 20),
    '--tmpfs',
    host.dataDir,
  ];
  const commands = [
    write(200, 'large'),
    'rm large',
    write(90, 'a'),
    `${write(3, 'b')}; ${write(4, 'c')}; sleep 120`,
    'rm a',
  ];
  const program = [process.execPath, await bundleWorker(host, options, body), ...commands];
  const endings = execFileSync('bwrap', [...onSmallDisk, ...program], { encoding: 'utf8' })
    .trim()
    .split('\n');
  const [full, fine] = [{ limit: { name: 'freeDiskMb', value: 5 } }, { exitCode: 0 }];
  expect(endings.map((line) => JSON.parse(line))).toMatchObject([full, fine, fine, full, fine]);
});

test("memory is counted for a session's commands together, and the largest is ended", async () => {
  const host = standInHost();
  const [first, second] = [await host.open({ limits }), await host.open({ limits })];
  const [large, elsewhere] = [await begin(first, hold(110)), await begin(second, hold(110))];
  const small = await begin(first, hold(50));
  expect(await large.result).toMatchObject(passed('memoryMb'));
  await Promise.all([first.session.close(), second.session.close()]);
  expect([(await small.result).ended, (await elsewhere.result).ended]).toEqual(['aborted', 'aborted']);
});

test('pages that processes share count once, and reserved addresses not at all', async () => {
  const { run } = await standInHost().open({ limits });
  const forks = `perl -e '$kept = "x"; $kept x= 60e6; for (1..8) { fork or last } select undef, undef, undef, 0.5; 1 while wait > 0'`;
  expect((await run(`${forks} && node -e 'new WebAssembly.Memory({ initial: 1, maximum: 65536 })'`)).exitCode).toBe(0);
});

test('a cache that others have filled ends only the command that wrote to it', async () => {
  // Linux does not count what is written to a /tmp that lies in memory.
  const host = standInHost({ under: '/var/tmp' });
  const [builder, filler] = [await host.open({ limits }), await host.open({ limits })];
  const build = await begin(builder, `echo; ${untilExists('full')}; ${write(3, 'built')}`);
  const fill = ['a', 'b', 'c'].map((name) => write(6, `"${host.cacheDir}/${name}"`)).join('; ');
  expect(await filler.run(`${fill}; sleep 120`)).toMatchObject(passed('diskMb'));
  writeFileSync(join(host.worktree, 'full'), '');
  expect((await build.result).exitCode).toBe(0);
  expect((await builder.run(write(3, `"${host.cacheDir}/package"`))).exitCode).toBe(0);
});

test('a file with several names counts once, and the holes in a file not at all', async () => {
  const { run } = await standInHost().open({ limits });
  const files = `${write(5, 'a')}; for n in 1 2 3; do ln a link$n; truncate -s 7M sparse$n; done`;
  expect((await run(files)).exitCode).toBe(0);
  expect((await run(write(2, 'b'))).exitCode).toBe(0);
});

test('in folders that are past the limit, a command may do anything but add to them', async () => {
  const host = standInHost();
  for (const name of ['a', 'b', 'c']) writeFileSync(join(host.worktree, name), Buffer.alloc(6 * 2 ** 20));
  const { run } = await host.open({ limits });
  expect((await run('cat a b c | wc -c >log; sleep 0.2')).exitCode).toBe(0);
  expect(
    await run(`${write(3, 'd')}; ${write(3, 'e')}; while :; do head -c 100K /dev/zero >>f; sleep 0.05; done`),
  ).toMatchObject(passed('diskMb'));
  expect((await run('rm a; echo removed >log; sleep 0.2')).exitCode).toBe(0);
});

test.each([
  [0, 12, true],
  [12, 12, false],
  [12, 10, false],
  [12, 14, true],
])(
  'from %d MB to %d MB before the first look passes the limit: %s, whatever the disk counts',
  async (from, to, passes) => {
    let megabytes = from;
    const meter = new DiskMeter(async () => megabytes * 2 ** 20);
    await meter.include({ own: [standInHost().worktree], shared: [] }, limits.diskMb, true);
    megabytes = to;
    expect((await meter.measure(limits.diskMb, { held: 0, written: 0 }))?.passed).toEqual(
      passes ? passed('diskMb').limit : undefined,
    );
  },
);

test('what was written to a cache passes the limit even if the walk found it first', async () => {
  const { worktree, cacheDir } = standInHost();
  let cached = 0;
  const meter = new DiskMeter(async (folders) => (folders.includes(cacheDir) ? cached : 0));
  await meter.include({ own: [worktree], shared: [cacheDir] }, limits.diskMb, true);
  cached = 12 * 2 ** 20;
  expect(await meter.measure(limits.diskMb, { held: 0, written: cached / 2 })).toBeUndefined();
  expect((await meter.measure(limits.diskMb, { held: 0, written: cached })).passed).toEqual(passed('diskMb').limit);
});

test('memory that is past the limit in one count only ends nothing', async () => {
  const watch = await new Watchdog(new DiskMeter(async () => 0), undefined).prepare(limits, { own: [], shared: [] });
  const counts = [200, 100, 100];
  const exit = new EventEmitter();
  const kill = () => exit.emit('code', 137);
  async function usage() {
    if (counts.length === 0) exit.emit('code', 0);
    return { tasks: 1, bytes: (counts.shift() ?? 0) * 2 ** 20, tmpfsBytes: 0, writtenBytes: 0, folders: [] };
  }
  const ending = watch.follow({ tree: Promise.resolve({ usage }), exitCode: once(exit, 'code'), kill });
  expect(await ending).toBeUndefined();
});
