import { GitError } from '@detent/git';

export const fullDiskAdvice =
  "The server's disk is full, so the last step was not saved. All that came before it is kept. " +
  'Archive spaces or have an admin free some room, then try again.';

/** The system's, and PostgreSQL's `disk_full`. */
const codes = ['ENOSPC', 'EDQUOT', '53100'];

/** Git's own lines, and not a remote's. A checkout that cannot write a file gives no reason. */
const gitWords =
  /^(Git said: )?(fatal|error): (unable to write file |.*(No space left on device|Disk quota exceeded|Out of diskspace)$)/m;

export function isFullDisk(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  if (error instanceof GitError) return gitWords.test(error.message);
  return codes.includes((error as NodeJS.ErrnoException).code ?? '') || isFullDisk(error.cause);
}

/** By the code of Node's error. The first match holds. */
const connectionProblems: readonly (readonly [RegExp, string])[] = [
  [/^ECONNREFUSED$/, 'Nothing is listening at that address. Start the server, or check the address and its port.'],
  [/^(ENOTFOUND|EAI_AGAIN)$/, 'No host has that name. Check the address.'],
  [/^E(HOST|NET)UNREACH$|TIMED?OUT$/, 'The host does not answer. Check the address, the network and any firewall.'],
  [/^(EPROTO$|HPE_|ERR_SSL_)/, 'The server speaks another protocol. Check the port, and http or https.'],
  [/CERT|SIGNATURE/, 'Its certificate is not trusted. For a private authority, set NODE_EXTRA_CA_CERTS.'],
  [/^(ECONNRESET|EPIPE|UND_ERR_SOCKET)$/, 'The connection broke before the answer was whole. Try again.'],
];

/** Why a connection failed and what to do, if that is what this error or one of its causes says. */
export function connectionProblem(error: unknown): string | undefined {
  for (let cause = error; cause instanceof Error; cause = cause.cause) {
    const code = String((cause as NodeJS.ErrnoException).code);
    const known = connectionProblems.find(([pattern]) => pattern.test(code));
    if (known) return known[1];
  }
  return undefined;
}
