import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { plant, standInHost } from '../stand-in.ts';
import { diagnose } from './diagnosis.ts';

const appArmor = { 'proc/sys/kernel/apparmor_restrict_unprivileged_userns': '1\n' };
const filtered = { 'proc/self/status': 'NoNewPrivs:\t1\nSeccomp:\t2\nSeccomp_filters:\t1\n' };
const mounted = (path) => ({ 'proc/self/mountinfo': `1 0 0:5 / /proc rw - proc\n2 1 0:6 /null ${path} rw - tmpfs\n` });
const inUnit = (path) => ({ 'proc/self/cgroup': `0::${path}\n` });

function diagnosisOf(files, failure = {}) {
  const { root } = standInHost();
  for (const [path, text] of Object.entries(files)) plant(join(root, path), text);
  return diagnose({ program: '/usr/bin/bwrap', message: 'bwrap: No permission', isRoot: false, ...failure }, root);
}

test.each([
  [appArmor, /^AppArmor forbids/, 'apparmor_parser -r /etc/apparmor.d/detent-bwrap'],
  [
    { ...appArmor, 'etc/apparmor.d/bwrap-userns-restrict': '' },
    /^AppArmor/,
    '-r /etc/apparmor.d/bwrap-userns-restrict',
  ],
  [{ 'proc/sys/kernel/unprivileged_userns_clone': '0\n' }, /userns_clone is 0/, 'unprivileged_userns_clone=1 |'],
  [{ 'proc/sys/user/max_user_namespaces': '0\n' }, /max_user_namespaces is 0/, 'user.max_user_namespaces=15000 |'],
  [{ '.dockerenv': '', ...filtered, ...mounted('/proc/kcore') }, /^Docker filters .* and masks/, 'systempaths='],
  [{ '.dockerenv': '', 'proc/self/attr/current': 'docker-default (enforce)\n' }, /^Docker applies/, 'apparmor='],
  [{ '.dockerenv': '', ...filtered, ...appArmor }, /^AppArmor .* Docker filters/, 'seccomp=unconfined'],
  [{ 'run/.containerenv': '', ...mounted('/proc/kcore') }, /^Podman masks/, 'unmask=ALL'],
  [{ 'run/secrets/kubernetes.io/a': '', ...mounted('/proc/kcore') }, /^Kubernetes masks/, 'procMount: Unmasked'],
  [{ ...filtered, ...inUnit('/system.slice/a.service/detent') }, /^systemd filters/, 'sudo systemctl edit a.service'],
  [{ ...filtered, ...inUnit('/user.slice/user@1000.service/a.service') }, /^systemd/, '--user edit a.service'],
  [{ ...mounted('/proc/sys/fs/binfmt_misc'), ...inUnit('/a.service') }, /\(bwrap: No permission\)/, 'user namespaces'],
])('a host with %j is told its cause, and then the steps', (files, cause, step) => {
  const [first, ...steps] = diagnosisOf(files).split('\n');
  expect(first).toMatch(cause);
  expect(steps.join('\n')).toContain(step);
});

test('what does not hold for root is not blamed', () => {
  const files = { ...appArmor, 'proc/sys/kernel/unprivileged_userns_clone': '0\n' };
  expect(diagnosisOf(files, { isRoot: true })).toContain('does not confine commands');
});

test('the command for AppArmor writes a profile for the very program in use', () => {
  const steps = diagnosisOf(
    { ...appArmor, 'etc/apparmor.d/bwrap-userns-restrict': '' },
    { program: "/it's [a]/bwrap" },
  );
  expect(execFileSync('sh', ['-c', /^ {2}printf .*(?= \| sudo tee)/m.exec(steps)[0]], { encoding: 'utf8' })).toBe(
    `abi <abi/4.0>,\nprofile detent-bwrap "/it's \\[a\\]/bwrap" flags=(unconfined) { userns, }\n`,
  );
});
