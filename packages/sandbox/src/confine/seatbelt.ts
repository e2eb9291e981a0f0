import { lineage } from '../host/paths.ts';
import { sharedTmp } from '../host/system.ts';
import { type Confiner, lifeline, unconfined } from './enclosure.ts';
import type { Area, View } from './view.ts';

/**
 * What ordinary tools need, going by the profiles of Codex and of Anthropic's sandbox-runtime. It has never been run on
 * macOS. Unlike those, it opens neither the keychain nor the user's preferences.
 */
const base = `(version 1)
(deny default)

; Programs may start others, and see and signal only those.
(allow process-exec process-fork)
(allow signal process-info* mach-priv-task-port (target same-sandbox))

; Runtimes ask about the machine, and each release of macOS adds names. Others' arguments and variables stay closed.
(allow sysctl-read mach-host*)
(deny sysctl-read (sysctl-name-prefix "kern.procargs"))
; Java and V8 ask about the CPU in a way that counts as a write.
(allow sysctl-write (sysctl-name "kern.grade_cputype") (sysctl-name "kern.tcsm_enable"))
(allow iokit-open (iokit-registry-entry-class "RootDomainUserClient"))
(allow system-socket (require-all (socket-domain AF_SYSTEM) (socket-protocol 2)))

; Users and groups, standard folders, logs and power. Rust's HTTP clients crash without configd.
(allow mach-lookup
  (global-name "com.apple.system.opendirectoryd.libinfo")
  (global-name "com.apple.system.opendirectoryd.membership")
  (global-name "com.apple.bsd.dirhelper")
  (global-name "com.apple.logd")
  (global-name "com.apple.system.logger")
  (global-name "com.apple.system.notification_center")
  (global-name "com.apple.PowerManagement.control")
  (global-name "com.apple.SystemConfiguration.configd"))

; Pools of workers share locks and memory, and talk over Unix sockets. Each area says where those may lie.
(allow ipc-posix-sem ipc-posix-shm)
(allow system-socket (socket-domain AF_UNIX))

(allow file-read-metadata)
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom"))
(allow file-read* file-write-data file-ioctl
  (literal "/dev/null") (literal "/dev/zero") (literal "/dev/dtracehelper") (subpath "/dev/fd"))

; Only the terminals that a command has opened itself carry the extension.
(allow pseudo-tty)
(allow file-read* file-write* file-ioctl
  (literal "/dev/ptmx")
  (require-all (regex #"^/dev/ttys[0-9]+$") (extension "com.apple.sandbox.pty")))`;

/** Go and Apple's own libraries have this service check certificates. */
const certificates = '(allow mach-lookup (global-name "com.apple.trustd.agent"))';

export function seatbelt(program: string): Confiner {
  return async ({ tmp }) => ({
    ...unconfined(tmp),
    wrap: async (view) => ({ words: [...lifeline, program, ...profileArguments(view)], fds: [] }),
  });
}

/** The last rule that matches decides, so inner areas win. Paths go in as parameters, and need no quoting. */
function profileArguments({ areas, ports }: View): string[] {
  const paths = [...new Set(areas.flatMap(({ real }) => lineage(real)))];
  const param = (path: string): string => `(param "P${paths.indexOf(path)}")`;
  const profile = [
    base,
    ...(ports.length > 0 ? [certificates] : []),
    ...ports.map((port) => `(allow network-outbound (remote ip "localhost:${port}"))`),
    ...areas.flatMap((area) => rulesOf(area, `(subpath ${param(area.real)})`)),
    // Rules go by path, so renaming an area or a folder above it would take its files out of them.
    ...paths.map((path) => `(deny file-write-unlink (literal ${param(path)}))`),
    // Resolving a path looks at each folder above it, hidden or not.
    '(allow file-read-metadata (vnode-type DIRECTORY))',
  ];
  return ['-p', profile.join('\n'), ...paths.flatMap((path, at) => ['-D', `P${at}=${path}`])];
}

function rulesOf({ access, real }: Area, within: string): string[] {
  const sockets = (verb: string): string[] => [
    `(${verb} network-bind network-inbound (local unix-socket ${within}))`,
    `(${verb} network-outbound (remote unix-socket ${within}))`,
  ];
  if (access === 'none') return [`(deny file-read* file-write* ${within})`, ...sockets('deny')];
  if (access === 'read') return [`(allow file-read* ${within})`, `(deny file-write* ${within})`, ...sockets('deny')];
  const files = `(allow file-read* file-write* ${within})`;
  // The host's own services, such as ssh-agent and PostgreSQL, keep their sockets in /tmp.
  if (real === sharedTmp) return [files, `(deny file-write* (require-all ${within} (vnode-type SOCKET)))`];
  return [files, ...sockets('allow')];
}
