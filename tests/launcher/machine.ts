import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { type AddressInfo, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Cluster, findCluster } from '@detent/postgres';
import { execa } from 'execa';
import { expect, onTestFinished, vi } from 'vitest';
import { checkout } from './build.ts';

export const patiently = { timeout: 30_000, interval: 50 };

interface RunOptions {
  readonly env?: Record<string, string>;
  readonly command?: readonly [string, ...string[]];
  readonly uid?: number;
}

export interface Run {
  readonly pid: number;
  /** The exit code, once all that shares its output has ended too. */
  readonly exited: Promise<number | null>;
  output(): string;
  /** Waits for the text, and fails with the output if it never comes. */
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

/** A loopback server that hangs up on everyone. */
export async function occupy(port: number): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).listen(port, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

export async function freePort(): Promise<number> {
  const server = await occupy(0);
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function run(subcommand: string, { env, uid, command }: RunOptions): Run {
  const [program, ...args] = command ?? [process.execPath, join(checkout, 'dist/detent.js')];
  const child = spawn(program, [...args, subcommand], {
    cwd: tmpdir(),
    env: { PATH: process.env.PATH, ...env },
    uid,
    gid: uid,
    // A group of its own, as a terminal would give it.
    detached: true,
  });
  const { pid } = child;
  if (!pid) throw new Error(`Could not start ${program}.`);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text;
    });
  }
  return {
    pid,
    exited: once(child, 'close').then(([code]) => code),
    output: () => output,
    printed: (text) => vi.waitFor(() => expect(output).toContain(text), patiently),
    async childPid(name): Promise<number | undefined> {
      const { stdout } = await execa('pgrep', ['-P', `${pid}`, '-f', name], { reject: false });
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
