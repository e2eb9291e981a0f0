import { expect, test } from 'vitest';
import { nextAddress } from './next-address.ts';

const site = 'http://localhost:3000';
const after = (next: string) => nextAddress(`${site}/sign-in?${new URLSearchParams({ next })}`);

test('signing in leads back to the page that asked for it', () => {
  expect(after('/w/1/spaces/2?tab=changes')).toBe(`${site}/w/1/spaces/2?tab=changes`);
});

test.each(['', 'https://example.com', '//example.com', '/\\example.com', '/\t/example.com', '//', 'javascript:void 0'])(
  'a sign-in link cannot lead off the site with %j',
  (next) => expect(after(next)).toBe(`${site}/`),
);

test('a path that resolves to two slashes stays on the site', () => {
  expect(new URL(after('/.//example.com'), site).origin).toBe(site);
});
