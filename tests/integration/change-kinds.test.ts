import { chmod, mkdir, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { call, reply } from '@detent/testkit';
import { expect } from 'vitest';
import { reviewBranch, roleOf, scriptReviewers } from '../support/reviews.ts';
import { test } from '../support/world.ts';

const picture = Buffer.from([0, 1, 2]);
const [oldCommit, newCommit] = ['1', '2'].map((digit) => digit.repeat(40));

const securityRequest = (team) => team.model.requests.findLast((request) => roleOf(request) === 'security');

test('reviewers see every kind of change that git knows, in their brief and in git_diff', async ({ team }) => {
  const repo = await team.repository({
    '.gitmodules': '[submodule "vendor"]\n\tpath = vendor\n\turl = ../vendor\n\tignore = all\n',
    'deploy.sh': 'echo deploy\n',
    'config.json': '{}\n',
    'yarn.lock': 'Locked\n',
    'old-name.js': 'export const moved = true;\n',
    'source.js': 'export const copied = true;\n',
    'newline.txt': 'Last line\n',
    'endings.txt': 'One line\n',
    'logo.png': picture,
    'icon.png': Buffer.from([0, 3]),
  });
  const at = (path) => join(repo.path, path);
  const link = async (path, target) => {
    await rm(at(path), { force: true });
    await symlink(target, at(path));
  };
  const pointSubmodule = (commit) => repo.git('update-index', '--add', '--cacheinfo', `160000,${commit},vendor`);
  await Promise.all([chmod(at('deploy.sh'), 0o755), link('current', 'v1'), mkdir(at('vendor'))]);
  await pointSubmodule(oldCommit);
  await repo.commit({});

  await Promise.all([chmod(at('deploy.sh'), 0o644), chmod(at('logo.png'), 0o755), pointSubmodule(newCommit)]);
  await Promise.all([link('current', 'v2'), link('config.json', '../settings'), link('yarn.lock', '../elsewhere')]);
  await link('icon.png', '../private');
  scriptReviewers(team, { security: [reply(call('git_diff'), call('git_diff', { path: 'new-name.js' }))] });
  const files = {
    'old-name.js': null,
    'new-name.js': 'export const moved = true;\n',
    'copy.js': 'export const copied = true;\n',
    'empty.py': '',
    'newline.txt': 'Last line',
    'endings.txt': 'One line\r\n',
  };
  const review = await reviewBranch(team, files, repo);
  expect((await review.judged()).verdict.outcome).toBe('ship');

  const { messages } = securityRequest(team);
  const [brief, diff, narrowDiff] = messages.filter(({ role }) => role !== 'assistant').map(({ text }) => text);
  const becameLink = 'modified, mode 100644 → 120000: was a file that is not executable and is now a symbolic link';
  for (const told of [
    '"deploy.sh" (modified, mode 100755 → 100644: was an executable file and is now a file that is not executable, content unchanged)',
    '"logo.png" (modified, mode 100644 → 100755: was a file that is not executable and is now an executable file, content exempt (binary))',
    '"current" (modified, mode 120000: a symbolic link)',
    ...['config.json', 'yarn.lock', 'icon.png'].map((path) => `"${path}" (${becameLink})`),
    ...['+v2', '+../settings', '+../elsewhere', '+../private'],
    '"vendor" (modified, mode 160000: a submodule)',
    `+Subproject commit ${newCommit}`,
    '"new-name.js" (renamed from "old-name.js", content unchanged)',
    '"copy.js" (added, a copy of "source.js")\n    1 +export const copied',
    '"empty.py" (added, empty)',
    '+Last line\n      \\ No newline at end of file',
    '"endings.txt" (modified, line endings LF → CRLF)',
  ]) {
    expect(brief).toContain(told);
  }
  for (const told of [
    'b/deploy.sh\nold mode 100755\nnew mode 100644',
    'b/logo.png\nold mode 100644\nnew mode 100755',
    'b/config.json\nnew file mode 120000',
    '+v2',
    `+Subproject commit ${newCommit}`,
    'rename from old-name.js',
    'copy.js +1 -0 (added, a copy of "source.js")',
    'b/empty.py\nnew file mode 100644',
    '+Last line\n\\ No newline at end of file',
  ]) {
    expect(diff).toContain(told);
  }
  expect(narrowDiff).toContain('renamed from "old-name.js"');

  await chmod(at('copy.js'), 0o755);
  await review.push({ 'empty.py': null });
  expect(securityRequest(team).messages[0].text).toMatch(
    /"copy.js" \(modified, mode 100644 → 100755.*"empty.py" \(deleted, empty\)/s,
  );
});
