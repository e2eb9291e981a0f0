import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Host } from './host.ts';
import { contains, entriesOf, traceAll } from './paths.ts';

/** Installations that the server's variables may name. Before 0.16, asdf itself could lie apart from its data. */
const installations = ['ASDF_DIR', 'DOTNET_ROOT', 'GOROOT', 'JAVA_HOME'];

/** What programs need from beside their `bin`. The rest, such as `~/.cargo/credentials.toml`, stays out. */
const besideBin = ['lib', 'lib64', 'libexec', 'include', 'share', 'ssl', 'pyvenv.cfg', 'Cellar', 'opt'];
/** `~/.local/share` also holds keyrings and logins. */
const besideLocalBin = ['lib', 'share/uv/python'];
/** Files that mark the folder of a Go or Java kit, which needs all of itself. */
const kitMarkers = ['go.env', 'lib/jvm.cfg'];

/** The variables that lead each toolchain to its own folder. */
export function toolchainHomes({ env, managers }: Host): Record<string, string> {
  return {
    ...managers,
    ...Object.fromEntries(installations.flatMap((name) => (env[name] ? [[name, env[name]]] : []))),
  };
}

/** All that the programs on PATH need in order to run. Some of these paths will not exist. */
export async function toolchainPaths(host: Host, home: string): Promise<string[]> {
  const folders = traceAll(host.path)
    .map(({ real }) => real)
    .filter((real) => !contains(real, home));
  // The distribution's own folders are large, and link only within the system.
  const added = folders.filter((folder) => !/^(\/usr)?\/s?bin$/.test(folder));
  const programs = traceAll((await Promise.all(added.map(entriesOf))).flat());
  const linked = programs.filter(({ real, isFolder }) => !isFolder && !added.includes(dirname(real)));
  const bins = [...added, ...linked.map(({ real }) => dirname(real))].filter((folder) => basename(folder) === 'bin');
  return [
    ...host.path,
    ...Object.values(toolchainHomes(host)),
    ...linked.flatMap(({ links }) => links.map(({ path }) => path)),
    ...[...new Set(bins)].flatMap((bin) => installation(dirname(bin), home)),
  ];
}

function installation(prefix: string, home: string): string[] {
  if (contains(prefix, home)) return [];
  if (kitMarkers.some((marker) => existsSync(join(prefix, marker)))) return [prefix];
  return ['bin', ...(basename(prefix) === '.local' ? besideLocalBin : besideBin)].map((name) => join(prefix, name));
}
