import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { promisify } from 'node:util';
import which from 'which';
import type { WorkerContext as Host } from '../worker-context.ts';

/** Descriptor 3 is a lifeline. When it closes, because the worker said so or died, the process group is killed. */
const killWithParent = '{ read -r _ <&3; kill -KILL 0; } >/dev/null 2>&1 & exec "$@" 3<&-';

const stderrTailChars = 2000;

export interface Program {
  readonly lines: AsyncIterable<string>;
  send(message: object): void;
  /** The end of what it wrote to stderr. */
  stderrTail(): string;
  end(): Promise<void>;
}

export function findClaudeCode({ config }: Pick<Host, 'config'>): Promise<string | null> {
  return which(config.claudeCode, { nothrow: true });
}

/** Null where it is not installed. */
export async function claudeCodeVersion(host: Pick<Host, 'config'>): Promise<string | null> {
  const path = await findClaudeCode(host);
  if (!path) return null;
  const options = { env: { PATH: process.env.PATH, HOME: host.config.checkoutsDir }, timeout: 10_000 };
  const { stdout } = await promisify(execFile)(path, ['--version'], options).catch(() => ({ stdout: '' }));
  return /\d+\.\d+\.\d+/.exec(stdout)?.[0] ?? null;
}

/** A program that speaks lines of JSON, and cannot outlive this process. */
export function startProgram(command: readonly string[], options: { cwd: string; env: NodeJS.ProcessEnv }): Program {
  const child = spawn('/bin/sh', ['-c', killWithParent, 'sh', ...command], {
    ...options,
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  const [input, output, errors, lifeline] = child.stdio as [Writable, Readable, Readable, Writable, undefined];
  let stderrTail = '';
  const exited = once(child, 'exit').catch((error: Error) => {
    stderrTail = error.message;
  });
  errors.setEncoding('utf8').on('data', (text: string) => {
    stderrTail = (stderrTail + text).slice(-stderrTailChars);
  });
  // A program that has ended shows that by the end of its output.
  for (const pipe of [input, lifeline]) pipe.on('error', () => undefined);
  return {
    lines: createInterface({ input: output }),
    send: (message) => void input.write(`${JSON.stringify(message)}\n`),
    stderrTail: () => stderrTail,
    async end() {
      lifeline.destroy();
      await exited;
    },
  };
}
