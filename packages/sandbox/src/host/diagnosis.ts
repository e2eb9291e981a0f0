import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Failure {
  /** The real path of the bwrap that was tried, which is what AppArmor goes by. */
  readonly program: string;
  /** The first line that the trial printed. */
  readonly message: string;
  readonly isRoot: boolean;
}

/** A cause is one sentence. Its remedy is a sentence, and then lines to paste. */
interface Obstacle {
  readonly cause: string;
  readonly remedy: readonly string[];
}

interface Files {
  has(path: string): boolean;
  read(path: string): string;
}

/**
 * Says why bubblewrap fails here: the causes on the first line, and then the steps, with the lines to paste indented.
 * It names every obstacle that the host shows, so that one round of changes is enough. `root` is where the host's /proc
 * and /etc are.
 */
export function diagnose(failure: Failure, root = '/'): string {
  const files: Files = { has: (path) => existsSync(join(root, path)), read: (path) => readOrNothing(join(root, path)) };
  const { program, message } = failure;
  const found = ofPrograms(failure) ?? [...ofKernel(failure, files), ...ofAppArmor(failure, files), ...ofWalls(files)];
  if (found.length === 0) {
    return `${program} does not confine commands on this host (${message}).\nAllow it to create user namespaces and to mount /proc, then restart Detent.`;
  }
  return [
    found.map(({ cause }) => cause).join(' '),
    ...found.flatMap(({ remedy }) => remedy.map((line, at) => (at === 0 ? line : `  ${line}`))),
    `Then restart Detent. The trial of ${program} gave “${message}”.`,
  ].join('\n');
}

function ofPrograms({ program, message }: Failure): Obstacle[] | undefined {
  if (/has no nsenter|nsenter: (unrecognized|invalid) option/.test(message)) {
    const remedy = [
      'Install util-linux (on Alpine, util-linux-misc). On Debian or Ubuntu:',
      'sudo apt install util-linux',
    ];
    return [{ cause: 'The nsenter of util-linux is not on PATH.', remedy }];
  }
  if (!/bwrap: Unknown option/.test(message)) return undefined;
  const remedy = [
    'Install a newer bubblewrap, and put it first on PATH. conda-forge has one:',
    'micromamba install -c conda-forge bubblewrap',
  ];
  return [{ cause: `${program} is too old.`, remedy }];
}

function ofKernel({ isRoot }: Failure, { read }: Files): Obstacle[] {
  const wanted = {
    ...(isRoot ? {} : { 'kernel.unprivileged_userns_clone': 1 }),
    ...Object.fromEntries(['user', 'mnt', 'net', 'pid'].map((kind) => [`user.max_${kind}_namespaces`, 15_000])),
  };
  return Object.entries(wanted)
    .filter(([name]) => read(`/proc/sys/${name.replace('.', '/')}`) === '0')
    .map(([name, value]) => ({
      cause: `The kernel forbids namespaces, because ${name} is 0.`,
      remedy: [
        'On the host, run:',
        `echo ${name}=${value} | sudo tee -a /etc/sysctl.d/99-detent.conf`,
        'sudo sysctl -p /etc/sysctl.d/99-detent.conf',
      ],
    }));
}

/** Ubuntu's own profile takes all capabilities from what bwrap starts. That suits us: no bwrap of ours starts another. */
function ofAppArmor({ program, isRoot }: Failure, files: Files): Obstacle[] {
  if (files.read('/proc/sys/kernel/apparmor_restrict_unprivileged_userns') !== '1') return [];
  // Root in a container lacks the capability that exempts it.
  if (isRoot && !containerOf(files)) return [];
  const cause = 'AppArmor forbids user namespaces to programs that have no profile.';
  const ubuntus = '/etc/apparmor.d/bwrap-userns-restrict';
  // Two profiles for one path would cancel each other.
  if (program === '/usr/bin/bwrap' && files.has(ubuntus)) {
    return [{ cause, remedy: ['Load the profile that Ubuntu has for bwrap:', `sudo apparmor_parser -r ${ubuntus}`] }];
  }
  const path = program.replace(/["\\*?[\]{}^]/g, '\\$&').replaceAll("'", `'\\''`);
  const lines = ['abi <abi/4.0>,', `profile detent-bwrap "${path}" flags=(unconfined) { userns, }`];
  const remedy = [
    'On the host, give bwrap a profile:',
    `printf '%s\\n' ${lines.map((line) => `'${line}'`).join(' ')} | sudo tee /etc/apparmor.d/detent-bwrap`,
    'sudo apparmor_parser -r /etc/apparmor.d/detent-bwrap',
  ];
  return [{ cause, remedy }];
}

const containerRemedies = {
  Docker: [
    'Start the container with these options, which Compose lists under security_opt:',
    '--security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined',
  ],
  Podman: [
    'Start the container with these options:',
    '--security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt unmask=ALL --security-opt label=disable',
  ],
  Kubernetes: [
    'Set hostUsers: false on the pod, and give the container this:',
    'securityContext: { seccompProfile: { type: Unconfined }, appArmorProfile: { type: Unconfined }, procMount: Unmasked }',
  ],
};

/** Each of these either filters a call that bubblewrap makes, or covers a part of /proc. */
const unitSettings = [
  ...['RestrictNamespaces=no', 'SystemCallFilter=', 'RestrictAddressFamilies=', 'ProtectHostname=no'],
  ...['ProtectKernelTunables=no', 'ProtectKernelLogs=no', 'ProcSubset=all'],
];

/** What a container or a systemd unit has put around the worker. */
function ofWalls(files: Files): Obstacle[] {
  const { read } = files;
  const walls = [
    /^Seccomp:\s+2$/m.test(read('/proc/self/status')) && 'filters system calls',
    // The kernel mounts no new /proc while a part of the old one is covered. Every host covers binfmt_misc.
    /^(\S+ ){4}\/proc\/(?!sys\/fs\/binfmt_misc|fs\/nfsd)/m.test(read('/proc/self/mountinfo')) && 'masks parts of /proc',
  ].filter(Boolean);
  const container = containerOf(files);
  if (container && /\(enforce\)/.test(read('/proc/self/attr/current'))) walls.push('applies AppArmor');
  if (walls.length === 0) return [];
  const does = new Intl.ListFormat('en').format(walls as string[]);
  if (container) return [{ cause: `${container} ${does} in this container.`, remedy: containerRemedies[container] }];

  const [, slices = '', unit] =
    /^\d+:[^:]*:(.*)\/([^/]+\.service)(?:\/detent)?$/m.exec(read('/proc/self/cgroup')) ?? [];
  if (!unit) return [];
  const systemctl = slices.includes('/user@') ? 'systemctl --user' : 'sudo systemctl';
  const remedy = [`Run “${systemctl} edit ${unit}”, and add:`, '[Service]', ...unitSettings];
  return [{ cause: `systemd ${does} for ${unit}.`, remedy }];
}

function containerOf({ has }: Files): keyof typeof containerRemedies | undefined {
  if (has('/run/secrets/kubernetes.io')) return 'Kubernetes';
  if (has('/run/.containerenv')) return 'Podman';
  return has('/.dockerenv') ? 'Docker' : undefined;
}

/** Which files /proc has, and which of them can be read, depends on the kernel. */
function readOrNothing(path: string): string {
  try {
    return readFileSync(path, 'utf8').trim();
  } catch {
    return '';
  }
}
