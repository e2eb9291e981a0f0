import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync } from 'node:fs';
import { Socket } from 'node:net';
import { constants } from 'node:os';
import type { Duplex, Readable, Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { controlFd } from '../confine/enclosure.ts';
import { SandboxError } from '../error.ts';
import { type ProcessTree, processGroup, processNamespace } from '../limits/process-tree.ts';
import { takePipe } from './pipes.ts';
import { bashArguments, exportsOf, type Program, type Rlimits } from './prelude.ts';

export interface Launch {
  readonly program: Program;
  /** The words that confine bash. */
  readonly prefix: readonly string[];
  /** The session's namespaces, if it has any. */
  readonly fds: readonly number[];
  readonly cwd: string;
  readonly rlimits: Rlimits;
  /** Detent's own variables, which the programs of the prefix get too. */
  readonly baseEnv: Readonly<Record<string, string>>;
  readonly env: Readonly<Record<string, string>>;
  readonly settings: Readonly<Record<string, string>>;
}

export interface Started {
  /** A command line has no input, and one output. */
  readonly stdin: Writable | null;
  readonly outputs: readonly Readable[];
  /** Resolves once the command itself runs, and never if its sandbox fails. */
  readonly tree: Promise<ProcessTree>;
  /** A signal counts as it does in a shell, as 128 and its number. */
  readonly exitCode: Promise<number>;
  kill(): void;
}

/** Linux takes 128 KiB in one argument or variable. */
const maxArgumentBytes = 120_000;

export function checkLaunch(program: Program, env: Launch['env']): void {
  if ('command' in program) checkArgument('The command', program.command);
  else for (const argument of program.argv) checkArgument('An argument', argument);
  for (const [name, value] of Object.entries(env)) checkArgument(`The variable ${name}`, name + value);
}

export async function startProcess(launch: Launch): Promise<Started> {
  const { program, prefix, fds, cwd, rlimits, baseEnv, env, settings } = launch;
  const isShell = 'command' in program;
  const stdout = await takePipe();
  const pipes = isShell ? [stdout] : [stdout, await takePipe()];
  const [file = '', ...args] = [...prefix, 'bash', ...bashArguments(program, cwd, rlimits, settings)];
  let child: ChildProcess;
  try {
    child = spawn(file, args, {
      cwd: '/',
      env: baseEnv,
      detached: true,
      stdio: [isShell ? 'ignore' : 'pipe', stdout.write, (pipes[1] ?? stdout).write, 'pipe', 'pipe', ...fds],
    });
    await once(child, 'spawn');
  } catch (error) {
    for (const { read } of pipes) closeSync(read);
    throw error;
  } finally {
    for (const { write } of pipes) closeSync(write);
  }

  const pid = child.pid as number;
  const [variables, control] = [child.stdio[3], child.stdio[controlFd]] as [Duplex, Duplex];
  // A sandbox that fails to start reads none of these, and says why in the output.
  for (const stream of [child.stdin, variables, control]) stream?.on('error', () => {});
  variables.end(exportsOf(env));
  const info = fds.length > 0 ? text(control).catch(() => '') : '';
  const tree = new Promise((resolve) => variables.once('data', resolve)).then(async () => {
    const init = /"child-pid": (\d+)/.exec(await info)?.[1];
    return init ? processNamespace(Number(init)) : processGroup(pid);
  });

  let isGone = false;
  const kill = (): void => {
    try {
      // Under bubblewrap the group holds the first process of the PID namespace, whose death ends all the others.
      if (!isGone) process.kill(-pid, 'SIGKILL');
    } catch {
      // Nothing is left of the group.
    }
  };
  const exitCode = once(child, 'exit').then(([code, signal]: unknown[]) => {
    kill();
    isGone = true;
    for (const stream of [variables, control]) stream.destroy();
    return (code as number | null) ?? 128 + constants.signals[signal as NodeJS.Signals];
  });
  const outputs = pipes.map(({ read }) => new Socket({ fd: read, readable: true, writable: false }));
  return { stdin: child.stdin, outputs, tree, exitCode, kill };
}

function checkArgument(what: string, value: string): void {
  if (value.includes('\0'))
    throw new SandboxError(`${what} holds a NUL character, which no program can take. Remove it.`);
  if (Buffer.byteLength(value) > maxArgumentBytes) {
    throw new SandboxError(`${what} is longer than ${maxArgumentBytes} bytes. Put the long part in a file.`);
  }
}
