import { isAbsolute } from 'node:path';
import { certificatePaths } from '../environment.ts';
import type { Host } from '../host/host.ts';
import { contains, type Link, type Traced, traceAll } from '../host/paths.ts';
import { privatePaths, systemPaths } from '../host/system.ts';
import { toolchainPaths } from '../host/toolchains.ts';
import type { SessionOptions } from '../sandbox.ts';
import type { Scratch } from '../scratch.ts';

type Access = 'none' | 'read' | 'write';

export interface Area extends Traced {
  readonly access: Access;
}

/** What commands see of the host. A path has the access of the nearest area around it, and otherwise none. */
export interface View {
  /** Outer areas come before inner ones. */
  readonly areas: readonly Area[];
  /** Symlinks that lead into the areas from outside them. */
  readonly links: readonly Link[];
  readonly network: boolean;
}

/** One way to hold commands to a view: the words to put before a program, and its temporary folder. */
export type Confiner = (view: View, scratch: Scratch) => Promise<{ prefix: string[]; tmp: string }>;

export async function planView(host: Host, options: SessionOptions, scratch: Scratch): Promise<View> {
  const [home, secret, closed] = await Promise.all([
    areasOf('none', [host.home]),
    areasOf('none', [host.dataDir, ...(options.hidden ?? [])]),
    privatePaths(host).then((paths) => areasOf('none', paths)),
  ]);
  const realHome = home[0]?.real ?? host.home;
  const tools = await areasOf('read', [...(await toolchainPaths(host, realHome)), ...certificatePaths(host)]);
  const isSafe = ({ real }: Area): boolean =>
    ![realHome, '/tmp', '/run'].some((shared) => contains(real, shared)) &&
    !secret.some((area) => contains(area.real, real));

  // Of two areas at one path, the later wins.
  const wanted = [
    ...(await areasOf('read', systemPaths)),
    ...home,
    ...closed,
    ...tools.filter(isSafe),
    ...secret,
    ...(await areasOf('read', [...options.readable, scratch.output])),
    ...(await areasOf('write', [options.cacheDir, scratch.home, scratch.tmp])),
    ...(await areasOf(options.confinement.worktree === 'writable' ? 'write' : 'read', [options.worktree])),
  ];
  const areas = withoutRepeats(wanted);
  const links = wanted
    .flatMap(({ access, links }) => (access === 'none' ? [] : links))
    .filter(({ path }) => accessAt(areas, path) === 'none');
  return {
    areas,
    links: [...new Map(links.map((link) => [link.path, link])).values()],
    network: options.confinement.network,
  };
}

async function areasOf(access: Access, paths: readonly string[]): Promise<Area[]> {
  return (await traceAll(paths.filter(isAbsolute))).map((traced) => ({ ...traced, access }));
}

/** Keeps the areas whose access differs from what is around them. */
function withoutRepeats(wanted: readonly Area[]): Area[] {
  const byPath = new Map(wanted.map((area) => [area.real, area]));
  const kept: Area[] = [];
  for (const area of [...byPath.values()].sort((a, b) => a.real.length - b.real.length)) {
    if (accessAt(kept, area.real) !== area.access) kept.push(area);
  }
  return kept;
}

function accessAt(areas: readonly Area[], path: string): Access {
  return areas.findLast(({ real }) => contains(real, path))?.access ?? 'none';
}
