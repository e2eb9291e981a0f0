import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pinnedClaudeCode } from '../../infra/build/claude-code.ts';

export type CommandLine = readonly [string, ...string[]];

export const builtDetent: CommandLine = [process.execPath, join(import.meta.dirname, '../../dist/detent.js')];

export interface LaunchOptions {
  readonly env?: Record<string, string>;
  readonly cwd?: string;
  readonly uid?: number;
}

export interface Launched {
  readonly pid: number;
  /** The exit code, once all that shares its output has ended too. */
  readonly exited: Promise<number | null>;
  hasExited(): boolean;
  /** Both streams, as they came. */
  output(): string;
  stdout(): string;
  type(text: string): void;
}

/** In a process group of its own, as a terminal would give it, with nothing of the caller's environment but the PATH. */
export function launch([program, ...args]: CommandLine, { env, cwd = tmpdir(), uid }: LaunchOptions): Launched {
  const child = spawn(program, args, {
    cwd,
    env: { PATH: process.env.PATH, DETENT_CLAUDE_CODE: pinnedClaudeCode, ...env } as never,
    uid,
    gid: uid,
    detached: true,
  });
  const { pid } = child;
  if (!pid) throw new Error(`Could not start ${program}.`);
  const seen = { output: '', stdout: '' };
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      seen.output += text;
      if (stream === child.stdout) seen.stdout += text;
    });
  }
  return {
    pid,
    exited: once(child, 'close').then(([code]) => code),
    hasExited: () => child.exitCode !== null || child.signalCode !== null,
    output: () => seen.output,
    stdout: () => seen.stdout,
    type: (text) => void child.stdin.write(text),
  };
}

/** A loopback server that hangs up on everyone. */
export async function occupy(port: number): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).listen(port, '127.0.0.1');
  await once(server, 'listening');
  return server;
}
