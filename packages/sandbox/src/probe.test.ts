import { execFileSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { probeSandbox } from './index.ts';
import { bundleWorker, plant, standInHost } from './stand-in.ts';

const reason = async (dataDir) => (await probeSandbox({ dataDir })).status.reason;

/** Leaves a shell and the trial's programs on PATH, but no bubblewrap. */
function withoutBubblewrap({ root }) {
  for (const name of ['bash', 'cat', 'touch', 'nsenter'])
    plant(join(root, 'bin', name), `#!/bin/sh\nexec /bin/${name} "$@"\n`);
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
  expect((await probeSandbox(host)).status).toEqual({
    on: true,
    kind: 'bubblewrap',
    limits: expect.stringMatching(/^(cgroup|watchdog)$/),
  });
});

test.each([
  ['echo "bwrap: No permissions to create a new namespace" >&2; exit 1', 'No permissions'],
  ['echo "bwrap: Unknown option --cap-drop" >&2; exit 1', 'bwrap is too old'],
  ['until [ "$1" = -- ]; do shift; done; shift; exec "$@"', 'could write to a read-only worktree'],
  [
    'for word; do shift; [ "$word" = --unshare-net ] || set -- "$@" "$word"; done; exec /usr/bin/bwrap "$@"',
    'could reach a port of the host',
  ],
])('does not trust a bwrap that does %j', async (body, cause) => {
  const host = standInHost();
  withoutBubblewrap(host);
  plant(join(host.root, 'bin/bwrap'), `#!/bin/sh\n${body}\n`);
  expect(await reason(host.dataDir)).toContain(cause);
});

test('says when nsenter is missing', async () => {
  const host = standInHost();
  withoutBubblewrap(host);
  plant(join(host.root, 'bin/bwrap'), '#!/bin/sh\nexec /usr/bin/bwrap "$@"\n');
  rmSync(join(host.root, 'bin/nsenter'));
  expect(await reason(host.dataDir)).toContain('apt install util-linux');
});

test('names the setting where the kernel really forbids user namespaces', async () => {
  const worker = await bundleWorker(standInHost(), {}, 'console.log(sandbox.status.reason);');
  // The setting belongs to a user namespace, so this changes it only in the one that is made here.
  const forbid = 'echo 0 >/proc/sys/user/max_user_namespaces && exec setpriv --bounding-set=-all "$@"';
  const args = ['--user', '--map-root-user', 'sh', '-c', forbid, 'sh', process.execPath, worker];
  expect(execFileSync('unshare', args, { encoding: 'utf8' })).toContain('user.max_user_namespaces is 0');
});

test('removes what the probe of a dead process left, and not that of a live one', async () => {
  const { dataDir } = standInHost();
  const left = [2 ** 22 + 1, process.pid].map((pid) => plant(join(dataDir, `scratch/${hostname()}_${pid}_abc/canary`)));
  await probeSandbox({ dataDir });
  expect(left.map(existsSync)).toEqual([false, true]);
});
