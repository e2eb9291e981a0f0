import type { Area, Confiner } from './view.ts';

const base = `(version 1)
(deny default)
(allow process-exec process-fork sysctl-read file-read-metadata ipc-posix-sem ipc-posix-shm)
(deny sysctl-read (sysctl-name-prefix "kern.procargs"))
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom"))
(allow file-read* file-write-data (literal "/dev/null") (literal "/dev/zero") (subpath "/dev/fd"))`;

const online = `(allow system-socket)
(allow network-bind network-inbound (local ip "*:*"))
(allow network-outbound (remote ip "*:*") (literal "/private/var/run/mDNSResponder"))
(allow mach-lookup (global-name "com.apple.trustd.agent") (global-name "com.apple.SystemConfiguration.configd"))`;

const verbs: Record<Area['access'], string[]> = {
  none: ['deny file-read* file-write*'],
  read: ['allow file-read*', 'deny file-write*'],
  write: ['allow file-read* file-write*'],
};

/** The last rule that matches decides, so inner areas win. Paths go in as parameters, and need no quoting. */
export function seatbelt(program: string): Confiner {
  return async ({ areas, network }, scratch) => {
    const rules = areas.flatMap(({ access }, at) =>
      verbs[access].map((verb) => `(${verb} (subpath (param "P${at}")))`),
    );
    // Resolving a path looks at each folder above it, hidden or not.
    const profile = [base, ...(network ? [online] : []), ...rules, '(allow file-read-metadata (vnode-type DIRECTORY))'];
    const parameters = areas.flatMap(({ real }, at) => ['-D', `P${at}=${real}`]);
    return { prefix: [program, '-p', profile.join('\n'), ...parameters], tmp: scratch.tmp };
  };
}
