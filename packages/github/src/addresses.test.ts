import { expect, test } from 'vitest';
import { githubHost, parsePullLink, repositoryOn } from './addresses.ts';

const ownUrl = 'http://localhost:4100';
const dotCom = { webUrl: 'https://github.com', ownUrl };

test.each([
  'https://github.com/acme/shop.js/pull/12',
  'https://github.com/acme/shop.js/pull/12/',
  'https://github.com/acme/shop.js/pull/12/files',
  'https://github.com/acme/shop.js/pull/12/files?w=1#diff-1',
  'https://github.com/acme/shop.js/pull/12#discussion_r1',
  'https://github.com/acme/shop.js/pull/12?w=1',
  'https://github.com/acme/shop.js/pull/12.diff',
  'http://www.github.com/acme/shop.js/pull/12',
  'HTTPS://GitHub.com/Acme/Shop.JS/PULL/12',
  'github.com/acme/shop.js/pull/12',
  ' \thttps://github.com/acme/shop.js/pull/12 \n',
  ' acme/shop.js#12 ',
  'http://localhost:4100/acme/shop.js/pull/12/files',
  'localhost:4100/acme/shop.js/pull/12',
])('%j is the same pull request', (typed) => {
  const { repo, number } = parsePullLink(typed, dotCom);
  expect([repo.toLowerCase(), number]).toEqual(['acme/shop.js', 12]);
});

test.each([
  ['https://github.com/acme/shop/issues/12', 'link to an issue'],
  ['https://gitlab.com/acme/shop/-/merge_requests/12', 'is on gitlab.com, but this workspace uses github.com'],
  ['github.com.example.org/acme/shop/pull/12', 'is on github.com.example.org'],
  ['https://github.com@example.org/acme/shop/pull/12', 'is on example.org'],
  ['https://intranet/acme/shop/pull/12', 'is on intranet'],
  ['https://github.com/acme/shop', 'not a link to a pull request'],
  ['https://github.com/acme/shop/pull/new/main', 'not a link to a pull request'],
  ['https://github.com/acme/shop/pull/0', 'not a link to a pull request'],
  ['https://github.com/acme/shop/pull/12x', 'not a link to a pull request'],
  ['https://github.com/acme/shop/pull/99999999999', 'not a link to a pull request'],
  ['acme/..#12', 'not a link to a pull request'],
  ['acme/shop.js', 'not a link to a pull request'],
  ['ftp://github.com/acme/shop/pull/12', 'not a link.'],
  ['review this please', 'not a link.'],
  ['', 'not a link.'],
])('%j is refused with a reason', (typed, reason) => {
  expect(() => parsePullLink(typed, dotCom)).toThrow(reason);
});

test('an Enterprise workspace takes links from its own host only', () => {
  const hosts = { webUrl: 'https://git.example.com:8443/hub', ownUrl };
  expect(parsePullLink('git.example.com:8443/hub/acme/shop/pull/3', hosts)).toEqual({ repo: 'acme/shop', number: 3 });
  expect(() => parsePullLink('https://github.com/acme/shop/pull/3', hosts)).toThrow('uses git.example.com:8443');
});

test.each([
  [
    [
      {},
      { apiUrl: ' ', webUrl: '' },
      { webUrl: 'www.GitHub.com/' },
      { apiUrl: 'api.github.com' },
      { apiUrl: 'https://github.com' },
      { webUrl: 'http://github.com' },
      { apiUrl: 'http://api.github.com' },
      { webUrl: 'https://github.com/acme/shop' },
      { apiUrl: 'https://github.com/api/v3' },
    ],
    'https://github.com',
    'https://api.github.com',
  ],
  [
    [{ webUrl: 'acme.ghe.com' }, { apiUrl: 'https://api.acme.ghe.com/' }],
    'https://acme.ghe.com',
    'https://api.acme.ghe.com',
  ],
  [
    [
      { webUrl: 'git.example.com' },
      { apiUrl: 'https://git.example.com/api/v3/' },
      { apiUrl: 'git.example.com' },
      { webUrl: 'git.example.com/api/v3' },
    ],
    'https://git.example.com',
    'https://git.example.com/api/v3',
  ],
  [[{ webUrl: 'http://127.0.0.1:81', apiUrl: 'http://127.0.0.1:82' }], 'http://127.0.0.1:81', 'http://127.0.0.1:82'],
])('finds both addresses of host %#', (forms, webUrl, apiUrl) => {
  for (const given of forms) expect(githubHost(given), JSON.stringify(given)).toEqual({ webUrl, apiUrl });
});

test('refuses a host that is no web address', () => {
  expect(() => githubHost({ webUrl: 'ssh://git.example.com' })).toThrow('not a web address');
});

test('tells which git sources are on GitHub', () => {
  const there = [
    'https://github.com/acme/shop',
    'https://someone@www.github.com/acme/shop.git/',
    'git@github.com:acme/shop.git',
    'git@GitHub.com:/acme/shop',
    'ssh://git@ssh.github.com:443/acme/shop.git',
  ];
  const elsewhere = [
    'https://github.com.example.org/acme/shop',
    'https://github.com:8443/acme/shop',
    'https://github.com/acme/shop/tree/main',
    'git@gitlab.com:acme/shop.git',
    'file://github.com/acme/shop',
    '/home/ada/github.com/acme/shop',
  ];
  for (const source of there) expect(repositoryOn(dotCom.webUrl, source), source).toBe('acme/shop');
  for (const source of elsewhere) expect(repositoryOn(dotCom.webUrl, source), source).toBeUndefined();
});
