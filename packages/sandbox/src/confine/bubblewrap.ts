import { lstat, readlink, symlink } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { removeFolder, repairFolder } from '../folders.ts';
import type { Host } from '../host/host.ts';
import { type Confiner, controlFd } from './enclosure.ts';
import { createNamespaces } from './namespaces.ts';
import { type Area, type View, withoutRepeats } from './view.ts';

/** Each command starts from an empty root, and has every namespace to itself but the session's network. */
export function bubblewrap(host: Host, program: string): Confiner {
  return async (shared, { tmp }) => {
    // Mounts are most of what a command costs to start, so the host's private files are covered once for the session.
    const files = withoutRepeats(shared).filter(({ access, isFolder }) => access === 'none' && !isFolder);
    const covered = await identify(files);
    const namespaces = await createNamespaces(host, program, files.filter((_, at) => covered[at]).flatMap(mount));
    return {
      tmp: '/tmp',
      entrance: namespaces,
      close: namespaces.close,
      async wrap(view) {
        const [present] = await Promise.all([identify(files), prepareTmp(view, tmp)]);
        // Replacing a file takes its cover away, and a file that is gone needs none.
        const settled = files.filter((_, at) => present[at] === undefined || present[at] === covered[at]);
        const areas = view.areas.filter((area) => !settled.includes(area));
        return [...namespaces.words, program, ...confinement({ ...view, areas }, tmp)];
      },
    };
  };
}

function confinement(view: View, tmp: string): string[] {
  const anchors = anchorsInTmp(view);
  const emptied = view.areas.filter(({ access, isFolder }) => access === 'none' && isFolder).map(({ real }) => real);
  const [uid, gid] = [String(process.getuid?.()), String(process.getgid?.())];
  return [
    ['--unshare-user-try', '--unshare-pid', '--unshare-ipc', '--unshare-uts', '--unshare-cgroup-try'],
    // No --new-session: the command has no terminal, and is ended through its process group.
    ['--uid', uid, '--gid', gid, '--cap-drop', 'ALL', '--die-with-parent', '--info-fd', String(controlFd)],
    ['--proc', '/proc', '--dev', '/dev', '--bind', tmp, '/tmp'],
    // The kernel lets uid 0 change its settings without any capability.
    uid === '0' ? ['--ro-bind', '/proc/sys', '/proc/sys'] : [],
    anchors.flatMap((path) => ['--tmpfs', path]),
    view.areas.flatMap(mount),
    view.links
      .filter(({ path }) => dirname(path) !== '/tmp')
      .flatMap(({ path, target }) => ['--symlink', target, path]),
    [...anchors, ...emptied, '/'].flatMap((path) => ['--remount-ro', path]),
    ['--chdir', '/', '--'],
  ].flat();
}

function mount({ real, access, isFolder }: Area): string[] {
  if (access === 'none') return isFolder ? ['--tmpfs', real] : ['--ro-bind', '/dev/null', real];
  return [access === 'write' ? '--bind' : '--ro-bind', real, real];
}

/** For each file, a text that changes when it is replaced. */
function identify(files: readonly Area[]): Promise<(string | undefined)[]> {
  return Promise.all(
    files.map(({ real }) =>
      lstat(real).then(
        ({ ino, ctimeMs }) => `${ino} ${ctimeMs}`,
        () => undefined,
      ),
    ),
  );
}

/** A command could swap a plain folder in /tmp for a symlink, and so steer the next one's mounts. Not a mount point. */
function anchorsInTmp({ areas, links }: View): string[] {
  const paths = [...areas.map(({ real }) => real), ...links.map(({ path }) => path)];
  const tops = paths.flatMap((path) => /^\/tmp\/[^/]+(?=\/)/.exec(path) ?? []);
  return [...new Set(tops)].filter((top) => !paths.includes(top));
}

/** /tmp is kept between commands, so an earlier one may have left anything where this one's view needs a place. */
async function prepareTmp(view: View, tmp: string): Promise<void> {
  const onHost = (path: string): string => join(tmp, basename(path));
  const areas = view.areas.filter(({ real }) => dirname(real) === '/tmp');
  const links = view.links.filter(({ path }) => dirname(path) === '/tmp');
  await Promise.all([
    ...anchorsInTmp(view).map((path) => repairFolder(onHost(path))),
    ...areas.map(async ({ real, isFolder }) => {
      if (isFolder) return repairFolder(onHost(real));
      if (!(await lstat(onHost(real)).catch(() => undefined))?.isFile()) await removeFolder(onHost(real));
    }),
    ...links.map(async ({ path, target }) => {
      const isRight = async (): Promise<boolean> => (await readlink(onHost(path)).catch(() => undefined)) === target;
      if (await isRight()) return;
      await removeFolder(onHost(path));
      // Another command may be starting at the same time.
      await symlink(target, onHost(path)).catch(async (error: unknown) => {
        if (!(await isRight())) throw error;
      });
    }),
  ]);
}
