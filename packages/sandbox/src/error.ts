/** A command was not run. The message is written for people: the cause, and what to do about it. */
export class SandboxError extends Error {}

/** By the code of Node's error. The first match holds. */
const startProblems: readonly (readonly [RegExp, string])[] = [
  [/^E(AGAIN|MFILE|NFILE|NOMEM)$/, 'The worker’s machine is out of memory, processes or open files. Try again later.'],
  [/^E(NOSPC|DQUOT)$/, 'The worker’s disk is full. Have an admin make room.'],
  [/^E2BIG$/, 'It is too long for the worker’s machine. Put the long part in a file.'],
  [
    /^E(ACCES|PERM|ROFS|NOTDIR|EXIST)$/,
    'The worker cannot write to its data folder. Have an admin check its permissions.',
  ],
];

/** Says in words why the system would not start a command. Any other error is returned as it is. */
export function explainStart(error: unknown): unknown {
  const { code = '', syscall } = error as NodeJS.ErrnoException;
  const program = /^spawn (.+)/.exec(syscall ?? '')?.[1];
  const problem =
    program && /^E(NOENT|ACCES)$/.test(code)
      ? `The worker has no ${program} that it can run. Have an admin install it.`
      : startProblems.find(([pattern]) => pattern.test(code))?.[1];
  return problem ? new SandboxError(`The command could not be started. ${problem}`, { cause: error }) : error;
}
