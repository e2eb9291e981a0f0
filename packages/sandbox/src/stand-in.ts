import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { probeSandbox, type RunOptions, type RunResult, type Session, type SessionOptions } from './index.ts';
import { removeFolder } from './scratch.ts';

export interface StandIn {
  readonly root: string;
  readonly home: string;
  readonly dataDir: string;
  readonly worktree: string;
  readonly cacheDir: string;
  open(options?: Partial<SessionOptions>): Promise<Opened>;
}

interface Opened {
  run(command: string, options?: Partial<RunOptions>): Promise<RunResult>;
  close: Session['close'];
}

/** For tests: a host whose home and data folders are made up, and go when the test ends. */
export function standInHost({ under = '/tmp', data = 'data folder' } = {}): StandIn {
  const root = realpathSync(mkdtempSync(join(under, 'detent-')));
  const dataDir = join(root, data);
  const folders = { home: join(root, 'home'), worktree: join(dataDir, 'spaces/one'), cacheDir: join(dataDir, 'cache') };
  for (const folder of [folders.home, folders.worktree]) mkdirSync(folder, { recursive: true });
  vi.stubEnv('HOME', folders.home);
  vi.stubEnv('PATH', `${dirname(process.execPath)}:/usr/bin:/bin`);
  for (const name of ['DETENT_SANDBOX', 'PYENV_ROOT', 'RUSTUP_HOME']) vi.stubEnv(name, undefined);
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await removeFolder(root);
  });

  async function open(options: Partial<SessionOptions> = {}): Promise<Opened> {
    const sandbox = await probeSandbox({ dataDir });
    if (!sandbox.status.on && !process.env.DETENT_SANDBOX) throw new Error(sandbox.status.reason);
    const confinement = { worktree: 'writable', network: false } as const;
    const session = sandbox.open({ ...folders, confinement, readable: [], env: {}, ...options });
    onTestFinished(session.close);
    const defaults = { timeoutMs: 30_000, signal: new AbortController().signal };
    return { run: (command, run) => session.run(command, { ...defaults, ...run }), close: session.close };
  }
  return { root, dataDir, ...folders, open };
}

export function plant(path: string, content = 'made-up-secret\n', mode = 0o755): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
  return path;
}
