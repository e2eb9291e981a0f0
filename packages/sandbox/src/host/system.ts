import { constants } from 'node:fs';
import { lstat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Host } from './host.ts';
import { entriesOf, lineage } from './paths.ts';

/** Programs, libraries and their settings. Homes, /run, /srv and most of /var hold data and sockets, and stay out. */
export const systemPaths = [
  ...['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/libx32', '/etc', '/opt', '/nix/store', '/gnu/store'],
  ...['/var/lib/ca-certificates', '/var/lib/dpkg', '/var/cache/fontconfig'],
  // Runtimes size their thread pools and heaps from these.
  ...['/sys/devices/system/cpu', '/sys/fs/cgroup'],
  // Often a symlink into /run, as with systemd-resolved.
  '/etc/resolv.conf',
  // macOS. All of /System would include the data volume.
  ...['/System/Library', '/System/Cryptexes', '/System/Volumes/Preboot/Cryptexes', '/Applications/Xcode.app'],
  ...['/Library/Apple', '/Library/Developer', '/Library/Frameworks', '/Library/Java'],
  ...['/var/db/timezone', '/var/db/xcode_select_link', '/var/select'],
];

/** macOS cannot give a command a /tmp of its own, and many tools ignore TMPDIR. */
export const sharedTmp = '/private/tmp';

/** Where hosts keep secrets among their programs, and how many levels down to look for them. */
const searched = { '/etc': 6, '/usr/local/etc': 6, '/opt': 2 };

const envFileName = /^\.env|\.env$/;

/** What a command could otherwise read just because it runs as the server's user, who may be root. */
export async function privatePaths(host: Host): Promise<string[]> {
  const [closed, nearby] = await Promise.all([
    Promise.all(Object.entries(searched).map(([folder, depth]) => closedToOthers(folder, depth))),
    Promise.all(lineage(host.cwd).map(entriesOf)),
  ]);
  return [...closed.flat(), ...nearby.flat().filter((path) => envFileName.test(basename(path)))];
}

/** Sockets count too: a read-only mount does not stop a connection. */
export async function closedToOthers(folder: string, depth: number): Promise<string[]> {
  if (depth === 0) return [];
  const found = (await entriesOf(folder)).map(async (path) => {
    const stats = await lstat(path).catch(() => undefined);
    if (!stats || stats.isSymbolicLink()) return [];
    if (stats.isSocket() || !(stats.mode & constants.S_IROTH)) return [path];
    return stats.isDirectory() ? closedToOthers(path, depth - 1) : [];
  });
  return (await Promise.all(found)).flat();
}
