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
