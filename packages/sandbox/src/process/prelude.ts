import { dirname } from 'node:path';
import { homeFiles } from '../environment.ts';
import { quote } from './quote.ts';
import { writeSettings } from './settings.ts';

/** Hard limits that the kernel keeps, for what could do harm between two looks of the watchdog. */
export interface Rlimits {
  readonly fileMb: number;
  /** Only where the command has a user namespace. Elsewhere it would count all of the user's processes. */
  readonly processes?: number;
}

export type Program = { readonly command: string } | { readonly argv: readonly string[] };

/**
 * The arguments of the one bash that runs inside the sandbox. It prepares itself, and then is the command's shell, or
 * becomes the program. All is on one line, so that errors name the command's own line numbers.
 */
export function bashArguments(
  program: Program,
  cwd: string,
  { fileMb, processes }: Rlimits,
  settings: Readonly<Record<string, string>>,
): string[] {
  const steps = [
    // Each descriptor that the worker inherited or lent is a way past the mounts.
    `for REPLY in /dev/fd/*; do REPLY=\${REPLY##*/}; ((REPLY > 3)) && eval "exec $REPLY>&-"; done`,
    // These fail only where the host's own limit is lower still.
    `ulimit -c 0; ulimit -f ${fileMb * 1024} 2>/dev/null`,
    ...(processes ? [`ulimit -u ${processes} 2>/dev/null`] : []),
    // When the machine itself runs out of memory, the kernel should take a command before the worker.
    ...(process.platform === 'linux' ? ['echo 1000 2>/dev/null >/proc/self/oom_score_adj'] : []),
    // These are written from inside, where a symlink that a command left cannot lead out.
    ...Object.entries(homeFiles).map(
      ([path, text]) =>
        `[[ -e ~/${path} ]] || (set -C; mkdir -p ~/${dirname(path)}; echo '${text}' >~/${path}) 2>/dev/null`,
    ),
    ...Object.entries(settings).map(([path, text]) => writeSettings(path, text)),
    'cd -- "$1" || exit',
    // Variables arrive on a socket, so that `ps` shows no secret and LD_PRELOAD cannot act outside. Without -N, which
    // the bash of macOS lacks, each byte takes a system call.
    `read -r -u 3 ${process.platform === 'linux' ? `-N ${2 ** 30}` : "-d ''"}; eval "$REPLY"`,
    // The answer tells the worker that the sandbox stands. If the worker is gone by now, nothing runs.
    'echo >&3 || exit; exec 3<&-',
    'command' in program ? 'REPLY=$2; set --; eval "$REPLY"' : 'shift; exec -- "$@"',
  ];
  return ['--norc', '-c', steps.join('; '), 'bash', cwd, ...('command' in program ? [program.command] : program.argv)];
}

/** What that bash reads from its socket. */
export function exportsOf(env: Readonly<Record<string, string>>): string {
  const words = Object.entries(env).map(([name, value]) => quote(`${name}=${value}`));
  return `export -- ${words.join(' ')}`;
}
