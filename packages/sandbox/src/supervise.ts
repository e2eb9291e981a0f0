import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { SandboxError } from './error.ts';

export interface Launch {
  /** The words that confine the program after them. Empty without a sandbox. */
  readonly prefix: readonly string[];
  /** Where to find bash. */
  readonly path: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
}

/**
 * Runs outside the sandbox. Its stdin is a lifeline: when that closes, because the worker said so or died, the
 * command's process group is killed. Output passes through `cat` because Node's pipes are sockets, on which
 * `> /dev/stderr` fails. Descriptors that the worker inherited are closed first: each is a way past the mounts.
 */
const supervisor = `
for fd in /dev/fd/*; do fd=\${fd##*/}; ((fd > 3)) && eval "exec $fd>&-"; done
exec 4> >(command -p cat)
set -m
"$@" </dev/null >&4 2>&4 4>&- &
job=$!
{ read -r; kill -KILL -- "-$job"; } >/dev/null 3<&- 4>&- &
wait "$job"`;

/** Runs inside. Variables arrive on a pipe, so that `ps` shows no secret and LD_PRELOAD cannot act outside. */
const bootstrap = `
cd -- "$1" || exit
while IFS= read -r -d '' -u 3; do export -- "$REPLY"; done
exec -a bash "$BASH" --norc -c -- "$2" 3<&-`;

/** Linux takes 128 KiB in one argument or variable. */
const maxArgumentBytes = 120_000;
/** Without a sandbox, a daemon that left the process group can hold the output open for ever. */
const drainMs = 500;

/** Resolves to the command's exit code, or to null if `stop` ended it. */
export async function supervise(
  command: string,
  { prefix, path, cwd, env }: Launch,
  stop: AbortSignal,
  onText: (text: string) => void,
): Promise<number | null> {
  checkArgument('The command', command);
  for (const [name, value] of Object.entries(env)) checkArgument(`The variable ${name}`, name + value);
  if (stop.aborted) return null;

  const inner = [...prefix, 'bash', '--norc', '-c', bootstrap, 'bash', cwd, command];
  const child = spawn('bash', ['--norc', '-c', supervisor, 'bash', ...inner], {
    cwd: '/',
    env: { PATH: path.join(':') },
    detached: true,
    stdio: ['pipe', 'pipe', 'ignore', 'pipe'],
  });
  await once(child, 'spawn');
  const [lifeline, output, , variables] = child.stdio as [Writable, Readable, null, Writable, undefined];
  // A sandbox that fails to start never reads its variables, and says why in the output.
  variables.on('error', () => {});
  variables.end(Object.entries(env).reduce((text, [name, value]) => `${text}${name}=${value}\0`, ''));

  const cut = (): void => void lifeline.destroy();
  stop.addEventListener('abort', cut);
  if (stop.aborted) cut();
  let drain: NodeJS.Timeout | undefined;
  const exited = once(child, 'exit').then(() => {
    cut();
    drain = setTimeout(() => setImmediate(() => output.destroy()), drainMs);
    return stop.aborted ? null : child.exitCode;
  });
  try {
    await pump(output, onText);
    return await exited;
  } finally {
    cut();
    await exited;
    clearTimeout(drain);
    variables.destroy();
    stop.removeEventListener('abort', cut);
  }
}

async function pump(output: Readable, onText: (text: string) => void): Promise<void> {
  try {
    for await (const text of output.setEncoding('utf8')) onText(text);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  }
}

function checkArgument(what: string, text: string): void {
  if (text.includes('\0'))
    throw new SandboxError(`${what} holds a NUL character, which no program can take. Remove it.`);
  if (Buffer.byteLength(text) > maxArgumentBytes) {
    throw new SandboxError(`${what} is longer than ${maxArgumentBytes} bytes. Put the long part in a file.`);
  }
}
