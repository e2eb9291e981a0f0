import { type Confiner, lifeline, unconfined } from './enclosure.ts';
import type { Area, View } from './view.ts';

const base = `(version 1)
(deny default)
(allow process-exec process-fork sysctl-read file-read-metadata ipc-posix-sem ipc-posix-shm)
(deny sysctl-read (sysctl-name-prefix "kern.procargs"))
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom"))
(allow file-read* file-write-data (literal "/dev/null") (literal "/dev/zero") (subpath "/dev/fd"))`;

const online = `(allow system-socket)
(allow mach-lookup (global-name "com.apple.trustd.agent") (global-name "com.apple.SystemConfiguration.configd"))`;

const verbs: Record<Area['access'], string[]> = {
  none: ['deny file-read* file-write*'],
  read: ['allow file-read*', 'deny file-write*'],
  write: ['allow file-read* file-write*'],
};

export function seatbelt(program: string): Confiner {
  return async ({ tmp }) => ({
    ...unconfined(tmp),
    wrap: async (view) => ({ words: [...lifeline, program, ...profileArguments(view)], fds: [] }),
  });
}

/** The last rule that matches decides, so inner areas win. Paths go in as parameters, and need no quoting. */
function profileArguments({ areas, ports }: View): string[] {
  const rules = areas.flatMap(({ access }, at) => verbs[access].map((verb) => `(${verb} (subpath (param "P${at}")))`));
  const outbound = ports.map((port) => `(allow network-outbound (remote ip "localhost:${port}"))`);
  const network = ports.length > 0 ? [online, ...outbound] : [];
  // Resolving a path looks at each folder above it, hidden or not.
  const profile = [base, ...network, ...rules, '(allow file-read-metadata (vnode-type DIRECTORY))'];
  return ['-p', profile.join('\n'), ...areas.flatMap(({ real }, at) => ['-D', `P${at}=${real}`])];
}
