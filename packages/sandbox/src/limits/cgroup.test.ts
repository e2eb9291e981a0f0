import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { currentHost } from '../host/host.ts';
import { SandboxSession } from '../session.ts';
import { plant, roomyLimits, standInHost } from '../stand-in.ts';
import { holdsCommands, SessionCgroup, unitOf } from './cgroup.ts';

const runIn = ({ prefix: [program, ...args] }, line) =>
  execFileSync(program, [...args, 'sh', '-c', line], { encoding: 'utf8' });

test.each([
  ['0::/system.slice/detent.service\n', '/system.slice/detent.service'],
  ['0::/system.slice/detent.service/detent\n', '/system.slice/detent.service'],
  ['0::/system.slice/other.service/job\n', undefined],
  ['4:memory:/system.slice/detent.service\n0::/\n', undefined],
])('the unit of %j is %s', (membership, unit) => {
  expect(unitOf(membership)).toBe(unit);
});

test('in a plain folder that stands for a cgroup, the limits are written and a kill is read back', async () => {
  const command = await new SessionCgroup(standInHost().home).add({ memoryMb: 1, processes: 80 });
  const own = dirname(command.prefix.at(-1));
  const read = (folder, name) => readFileSync(join(folder, name), 'utf8');
  const limitsOf = (folder) => ['memory.max', 'memory.swap.max', 'pids.max'].map((name) => read(folder, name));
  expect(limitsOf(own)).toEqual(['1048576', '0', '80']);
  expect(limitsOf(dirname(own))).toEqual(['2097152', '0', '160']);
  expect(read(own, 'memory.oom.group')).toBe('1');

  expect(runIn(command, 'echo $$')).toBe(read(own, 'cgroup.procs'));
  writeFileSync(join(own, 'memory.events'), 'max 9\noom 1\noom_kill 0\n');
  expect(await command.ranOutOfMemory()).toBe(false);
  writeFileSync(join(own, 'memory.events'), 'max 9\noom 1\noom_kill 2\n');
  expect(await command.ranOutOfMemory()).toBe(true);
});

test('a command that cannot join its cgroup runs all the same', async () => {
  const command = await new SessionCgroup(standInHost().home).add(roomyLimits);
  mkdirSync(command.prefix.at(-1));
  expect(runIn(command, 'echo ran')).toBe('ran\n');
});

test.each([
  ['cannot be made', (home) => plant(join(home, 'a file'))],
  ['keeps no limit', (home) => home],
])('a cgroup that %s fails its trial, and the watchdog ends a command in it', async (_, rootIn) => {
  const { home, dataDir } = standInHost();
  const cgroup = rootIn(home);
  expect(await holdsCommands(cgroup)).toBe(false);

  const session = new SandboxSession({ host: currentHost(dataDir), cgroup }, { folder: join(dataDir, 'session') });
  onTestFinished(() => session.close());
  const options = { limits: { ...roomyLimits, memoryMb: 50 }, timeoutMs: 60_000, onOutput() {} };
  expect(await session.run('true', options)).toEqual({ ended: 'exited', exitCode: 0 });
  expect(await session.run(`perl -e '$kept = "x"; $kept x= 1e8; sleep 120'`, options)).toMatchObject({
    limit: { name: 'memoryMb' },
  });
});
