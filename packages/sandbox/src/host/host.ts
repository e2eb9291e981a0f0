import { homedir } from 'node:os';
import { isAbsolute, resolve } from 'node:path';

/** The server's own surroundings, which commands must mostly not see. */
export interface Host {
  readonly dataDir: string;
  readonly home: string;
  readonly cwd: string;
  readonly env: Readonly<NodeJS.ProcessEnv>;
  /** The folders of PATH that commands get. */
  readonly path: readonly string[];
}

export function currentHost(dataDir: string): Host {
  const env = { ...process.env };
  // `npm start` puts Detent's own dependencies on PATH, where they would stand in for a project's missing ones.
  const path = (env.PATH ?? '/usr/bin:/bin')
    .split(':')
    .filter((folder) => isAbsolute(folder) && !folder.includes('/node_modules/'))
    .map((folder) => resolve(folder));
  return { dataDir: resolve(dataDir), home: homedir(), cwd: process.cwd(), env, path: [...new Set(path)] };
}
