import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Cluster, findCluster } from '@detent/postgres';
import { freePort } from '@detent/testkit';
import { execa } from 'execa';
import { expect, onTestFinished } from 'vitest';
import { builtDetent, type CommandLine, type Launched, type LaunchOptions, launch } from '../support/processes.ts';

interface RunOptions extends LaunchOptions {
  readonly command?: CommandLine;
  readonly args?: readonly string[];
}

export interface Run extends Launched {
  /** Waits for the text, and fails with the output if the command ends without it. */
  printed(text: string): Promise<void>;
  childPid(name: string): Promise<number | undefined>;
}

/** A data folder and a port for one test, with nothing of the caller's environment but the PATH. */
export interface Machine {
  readonly dir: string;
  readonly home: string;
  readonly port: number;
  run(subcommand: string, options?: RunOptions): Run;
  health(): Promise<number | 'down'>;
  cluster(): Promise<Cluster | undefined>;
}

export async function scratchMachine(): Promise<Machine> {
  const dir = await mkdtemp(join(tmpdir(), 'detent launcher '));
  const home = join(dir, 'home');
  const port = await freePort();
  const runs: Run[] = [];
  const cluster = (): Promise<Cluster | undefined> => findCluster(join(home, 'postgres'));
  onTestFinished(async () => {
    await Promise.all(runs.map(killGroup));
    await (await cluster())?.stop();
    await rm(dir, { recursive: true });
  });
  return {
    dir,
    home,
    port,
    cluster,
    run(subcommand, { env, ...options } = {}): Run {
      const started = run(subcommand, { ...options, env: { HOME: dir, DETENT_HOME: home, PORT: `${port}`, ...env } });
      runs.push(started);
      return started;
    },
    health: () =>
      fetch(`http://127.0.0.1:${port}/api/health`).then(
        ({ status }) => status,
        () => 'down',
      ),
  };
}

function run(subcommand: string, { command = builtDetent, args = [], ...options }: RunOptions): Run {
  const launched = launch([...command, subcommand, ...args], options);
  let hasClosed = false;
  void launched.exited.then(() => {
    hasClosed = true;
  });
  return {
    ...launched,
    async printed(text): Promise<void> {
      const seen = (): string => launched.output();
      await expect.poll(() => (hasClosed || seen().includes(text) ? 'ready' : seen())).toBe('ready');
      expect(seen()).toContain(text);
    },
    async childPid(name): Promise<number | undefined> {
      const { stdout } = await execa('pgrep', ['-P', `${launched.pid}`, '-f', name], { reject: false });
      return Number(stdout) || undefined;
    },
  };
}

async function killGroup({ pid, exited }: Run): Promise<void> {
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // The test has already ended it.
  }
  await exited;
}
