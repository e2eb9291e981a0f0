import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { onTestFinished, vi } from 'vitest';
import {
  type CommandOptions,
  type Ending,
  probeSandbox,
  type RunOptions,
  removeFolder,
  type Session,
  type SessionOptions,
} from './index.ts';

export interface StandIn {
  readonly root: string;
  readonly home: string;
  readonly dataDir: string;
  readonly worktree: string;
  readonly cacheDir: string;
  /** The options also apply to each command. Each session gets a new folder, unless one is given. */
  open(options?: Partial<SessionOptions & CommandOptions>): Promise<Opened>;
}

interface Opened {
  readonly session: Session;
  readonly options: CommandOptions;
  run(command: string, options?: Partial<RunOptions>): Promise<Ending & { output: string }>;
}

const serverSettings = /^(DETENT_SANDBOX|XDG_CONFIG_HOME|(ASDF|FNM|MISE|NVM|RUSTUP|SDKMAN|VOLTA|\w+ENV)_\w+)$/;

export const roomyLimits = { memoryMb: 4096, processes: 4096, diskMb: 4096 };

/** For tests: a host whose home and data folders are made up, and go when the test ends. */
export function standInHost({ under = '/tmp', data = 'data folder' } = {}): StandIn {
  const root = realpathSync(mkdtempSync(join(under, 'detent-')));
  const dataDir = join(root, data);
  const folders = { home: join(root, 'home'), worktree: join(dataDir, 'spaces/one'), cacheDir: join(dataDir, 'cache') };
  for (const folder of [folders.home, folders.worktree]) mkdirSync(folder, { recursive: true });
  vi.stubEnv('HOME', folders.home);
  vi.stubEnv('PATH', `${dirname(process.execPath)}:/usr/bin:/bin`);
  for (const name of Object.keys(process.env).filter((name) => serverSettings.test(name))) vi.stubEnv(name, undefined);
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await removeFolder(root);
  });

  async function open(given: Partial<SessionOptions & CommandOptions> = {}): Promise<Opened> {
    const sandbox = await probeSandbox({ dataDir });
    if (!sandbox.status.on && !process.env.DETENT_SANDBOX) throw new Error(sandbox.status.reason);
    const session = sandbox.open({ folder: join(dataDir, 'sessions', randomUUID()), ...given });
    onTestFinished(() => session.close());
    const worktree = { path: folders.worktree, access: 'writable' } as const;
    const options = { worktree, cacheDir: folders.cacheDir, limits: roomyLimits, ...given };
    const run: Opened['run'] = async (command, own) => {
      let output = '';
      const onOutput = (text: string): void => {
        output += text;
        own?.onOutput?.(text);
      };
      return { ...(await session.run(command, { ...options, timeoutMs: 120_000, ...own, onOutput })), output };
    };
    return { session, options, run };
  }
  return { root, dataDir, ...folders, open };
}

export function plant(path: string, content = 'made-up-secret\n', mode = 0o755): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
  return path;
}

export const untilExists = (path: string): string => `until [ -e ${path} ]; do sleep 0.01; done`;

/** Starts a command, and resolves once it has printed something. */
export async function begin(
  { run }: Opened,
  command: string,
  options?: Partial<RunOptions>,
): Promise<{ result: ReturnType<Opened['run']> }> {
  let onOutput = (): void => {};
  const printed = new Promise<void>((resolve) => {
    onOutput = resolve;
  });
  const result = run(command, { ...options, onOutput });
  await Promise.race([printed, result]);
  return { result };
}

/** Bundles a program that has `session` and the `options` of a command in scope, as the `detent` command is bundled. */
export async function bundleWorker({ root, dataDir }: StandIn, options: CommandOptions, body: string): Promise<string> {
  const contents = `import { probeSandbox } from './index.ts';
    const sandbox = await probeSandbox(${JSON.stringify({ dataDir })});
    const session = sandbox.open(${JSON.stringify({ folder: join(dataDir, 'session') })});
    const options = { ...${JSON.stringify(options)}, timeoutMs: 120000, onOutput() {} };
    ${body}`;
  const outfile = join(root, 'worker.mjs');
  await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    platform: 'node',
    format: 'esm',
    outfile,
  });
  return outfile;
}
