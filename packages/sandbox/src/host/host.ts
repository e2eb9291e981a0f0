import { homedir } from 'node:os';
import { isAbsolute, resolve } from 'node:path';
import { traceAll } from './paths.ts';
import { findManagers } from './version-managers.ts';

/** The server's own surroundings, which commands must mostly not see. */
export interface Host {
  readonly dataDir: string;
  readonly home: string;
  readonly cwd: string;
  readonly env: Readonly<NodeJS.ProcessEnv>;
  /** The folders of PATH that commands get. */
  readonly path: readonly string[];
  /** The folder of each version manager, by its variable. */
  readonly managers: Readonly<Record<string, string>>;
}

export function currentHost(dataDir: string): Host {
  const env = { ...process.env };
  // `npm start` puts Detent's own dependencies on PATH, where they would stand in for a project's missing ones.
  const path = (env.PATH ?? '/usr/bin:/bin')
    .split(':')
    .filter((folder) => isAbsolute(folder) && !folder.includes('/node_modules/'))
    // fnm makes such a link for each shell, in a folder that is emptied at logout.
    .map((folder) => (folder.includes('/fnm_multishells/') && traceAll([folder])[0]?.real) || resolve(folder));
  const account = { home: homedir(), env, path: [...new Set(path)] };
  return { ...account, dataDir: resolve(dataDir), cwd: process.cwd(), managers: findManagers(account) };
}
