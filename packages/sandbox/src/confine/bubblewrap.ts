import { symlink } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Area, Confiner, View } from './view.ts';

/** Starts from an empty root, in namespaces of its own, and mounts only what the view holds. */
export function bubblewrap(program: string): Confiner {
  return async (view, scratch) => {
    // /tmp is kept between commands, so its own symlinks are made once, before any command can meddle.
    const inTmp = view.links.filter(({ path }) => dirname(path) === '/tmp');
    await Promise.all(inTmp.map(({ path, target }) => symlink(target, join(scratch.tmp, basename(path)))));
    const links = view.links.filter((link) => !inTmp.includes(link));

    const anchors = anchorsInTmp(view);
    const emptied = view.areas.filter(({ access, isFolder }) => access === 'none' && isFolder).map(({ real }) => real);
    const prefix = [
      // No --new-session: the supervisor has no terminal, and ends the sandbox through its process group.
      [program, '--unshare-all', '--die-with-parent', '--cap-drop', 'ALL'],
      view.network ? ['--share-net'] : [],
      ['--proc', '/proc', '--dev', '/dev', '--bind', scratch.tmp, '/tmp'],
      // The kernel lets uid 0 change its settings without any capability.
      process.getuid?.() === 0 ? ['--ro-bind', '/proc/sys', '/proc/sys'] : [],
      anchors.flatMap((path) => ['--tmpfs', path]),
      view.areas.flatMap(mount),
      links.flatMap(({ path, target }) => ['--symlink', target, path]),
      [...anchors, ...emptied, '/'].flatMap((path) => ['--remount-ro', path]),
      ['--chdir', '/', '--'],
    ].flat();
    return { prefix, tmp: '/tmp' };
  };
}

function mount({ real, access, isFolder }: Area): string[] {
  if (access === 'none') return isFolder ? ['--tmpfs', real] : ['--ro-bind', '/dev/null', real];
  return [access === 'write' ? '--bind' : '--ro-bind', real, real];
}

/** A command could swap a plain folder in /tmp for a symlink, and so steer the next one's mounts. Not a mount point. */
function anchorsInTmp({ areas, links }: View): string[] {
  const paths = [...areas.map(({ real }) => real), ...links.map(({ path }) => path)];
  const tops = paths.flatMap((path) => /^\/tmp\/[^/]+(?=\/)/.exec(path) ?? []);
  return [...new Set(tops)].filter((top) => !paths.includes(top));
}
