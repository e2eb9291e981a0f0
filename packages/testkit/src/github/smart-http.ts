import type { IncomingMessage } from 'node:http';
import { askGit } from '../git-backend.ts';
import type { Answer } from './api.ts';
import { followBranches } from './pulls.ts';
import { type Account, Rejection, type Repository, requirePermission } from './state.ts';

/** Every repository is private. */
export async function answerGit(
  request: IncomingMessage,
  account: Account | undefined,
  find: (fullName: string) => Repository | undefined,
): Promise<Answer> {
  const [, mount, fullName = '', service] =
    /^(\/([^/]+\/[^/]+?)(?:\.git)?)\/(?:info\/refs\?service=)?git-(upload|receive)-pack$/.exec(request.url ?? '') ?? [];
  if (!mount) return { status: 404, body: 'Not Found' };
  if (!account)
    return { status: 401, headers: { 'www-authenticate': 'Basic realm="GitHub"' }, body: 'Invalid username or token.' };
  const repository = find(fullName);
  try {
    requirePermission(account, repository, ['contents', service === 'receive' ? 'write' : 'read']);
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    return {
      status: error.status,
      body: error.status === 404 ? 'Repository not found.' : 'Write access to repository not granted.',
    };
  }
  const answer = await askGit(repository.bare.path, mount, request);
  if (service === 'receive' && request.method === 'POST') await followBranches(repository);
  return answer;
}
