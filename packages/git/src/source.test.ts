import { homedir } from 'node:os';
import { expect, test } from 'vitest';
import { GitError, parseSource, repositoryName } from './index.ts';

test.each([
  ['  /srv/my project/ \n', '/srv/my project'],
  ['"/srv/my project"', '/srv/my project'],
  ['/srv/project/.git', '/srv/project'],
  ['~/code/app', `${homedir()}/code/app`],
  ['file:///srv/my%20project/', '/srv/my project'],
  ['git@github.com:owner/app.git', 'git@github.com:owner/app.git'],
  ['git clone git@example.com:app.git', 'git@example.com:app.git'],
  ['ssh://git@example.com:2222/team/app.git/', 'ssh://git@example.com:2222/team/app.git'],
  ['github.com/owner/app', 'https://github.com/owner/app'],
  ['HTTPS://WWW.GitHub.com/owner/app/tree/main/src?tab=readme#top', 'https://github.com/owner/app'],
  ['https://github.com/owner/app/issues', 'https://github.com/owner/app'],
  ['https://git.example.com/owner/app/blob/main/a.ts', 'https://git.example.com/owner/app'],
  ['https://gitlab.com/group/sub/app/-/tree/main', 'https://gitlab.com/group/sub/app'],
  ['https://team@dev.example.com/team/p/_git/app', 'https://dev.example.com/team/p/_git/app'],
])('%j is read as %s', (typed, source) => {
  expect(parseSource(typed)).toEqual({ source });
});

test.each([
  ['https://me:p%40ss@example.com/o/r.git', 'me', 'p@ss'],
  ['me:secret@example.com/o/r.git', 'me', 'secret'],
  ['https://made-up-token-0123456789@example.com/o/r.git', 'x-access-token', 'made-up-token-0123456789'],
])('the credential is lifted out of %s', (typed, username, password) => {
  expect(parseSource(typed)).toEqual({ source: 'https://example.com/o/r.git', credential: { username, password } });
});

test.each([
  '',
  './app',
  '../app',
  'owner/app',
  'what is this',
  '--upload-pack=x',
  '-oProxyCommand=x:y',
  'ext::sh -c x',
  'ext::x',
  'ftp://example.com/app',
  'https://',
  'https:/example.com/o/r',
  'file://app',
  '/a\n/b',
])('%j is refused', (typed) => {
  expect(() => parseSource(typed)).toThrow(GitError);
});

test.each([
  ['/srv/my app', 'my app'],
  ['/srv/app.git/', 'app'],
  ['git@example.com:app.git', 'app'],
  ['https://example.com/o/my%20app', 'my app'],
])('%s is named %s', (source, name) => {
  expect(repositoryName(source)).toBe(name);
});
