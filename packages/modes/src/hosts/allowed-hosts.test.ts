import { expect, test } from 'vitest';
import { mayConnect, parseAllowedHost } from './allowed-hosts.ts';

test.each([
  ['Docs.Internal.', 'docs.internal'],
  ['docs.internal:80', 'docs.internal:80'],
  ['https://wiki.internal:443/start?a=1', 'wiki.internal:443'],
  ['bücher.internal', 'xn--bcher-kva.internal'],
  ['*.Internal', '*.internal'],
  ['*.corp.example:8443', '*.corp.example:8443'],
  ['10.0.0.5:8080', '10.0.0.5:8080'],
  ['10.0.0.0/8', '10.0.0.0/8'],
  ['FD00:0::/8', 'fd00::/8'],
  ['fd00:0::1', '[fd00::1]'],
  ['[::1]:8080', '[::1]:8080'],
  ['[::ffff:10.0.0.5]:8080', '10.0.0.5:8080'],
  ['::ffff:10.0.0.0/104', '10.0.0.0/8'],
])('%s is kept as %s', (typed, text) => {
  expect(parseAllowedHost(typed).text).toBe(text);
  expect(parseAllowedHost(text).text).toBe(text);
});

test.each([
  ['10.0.0.5/8', 'Enter 10.0.0.0/8 for the range'],
  ['10.0.0.0/33', 'from 0 to 32'],
  ['10.0.0.0/8:80', 'from 0 to 32'],
  ['http://10.0.0.0/8', 'without its scheme'],
  ['10/8', 'neither a host nor a range'],
  ['docs.internal/guide', 'Paths cannot be allowed'],
  ['ftp://docs.internal', 'neither a host nor a range'],
  ['docs.internal:0', 'from 1 to 65535'],
  ['docs.internal:70000', 'from 1 to 65535'],
  ['*', 'wildcard'],
  ['10.0.*.*', 'wildcard'],
  ['docs-*.internal', 'wildcard'],
  ['.internal', 'wildcard'],
  ['*.10.0.0.1', 'not a host'],
  ['10.1', 'not a host'],
  ['010.0.0.1', 'not a host'],
  ['10.0.0.1-10.0.0.9', 'not a host'],
  ['ada@docs.internal', 'not a host'],
  ['docs.internal:http', 'not a host'],
  ['a.internal,b.internal', 'not a host'],
  ['[docs]', 'not a host'],
])('%s is refused', (typed, cause) => {
  expect(parseAllowedHost(typed).problem).toContain(cause);
});

test.each([
  [[], 'https://example.com', '93.184.215.14', true],
  [[], 'https://example.com', '10.0.0.5', false],
  [[], 'http://localhost', '::1', false],
  [[], 'http://[::ffff:10.0.0.5]', '::ffff:10.0.0.5', false],
  [[], 'http://169.254.169.254', '169.254.169.254', false],
  [[], 'http://shared.example', '100.64.0.1', false],
  [['0.0.0.0/0'], 'http://0.0.0.0', '0.0.0.0', false],
  [['10.0.0.0/8'], 'http://10.9.8.7:8080', '10.9.8.7', true],
  [['10.0.0.0/8'], 'http://wiki.corp', '10.9.8.7', true],
  [['10.0.0.0/8'], 'http://wiki.corp', '::ffff:10.9.8.7', true],
  [['10.0.0.0/8'], 'http://wiki.corp', '192.168.0.1', false],
  [['10.0.0.0/8'], 'http://wiki.corp', 'fd00::1', false],
  [['10.0.0.0/8', 'fd00::/8'], 'http://wiki.corp', 'fd00::1', true],
  [['[fd00::1]'], 'http://[fd00:0::1]:81', 'fd00::1', true],
  [['*.internal'], 'http://a.b.internal.', '10.0.0.5', true],
  [['*.internal'], 'http://internal', '10.0.0.5', false],
  [['*.internal'], 'http://notinternal', '10.0.0.5', false],
  [['*.internal'], 'http://a.internal.example', '10.0.0.5', false],
  [['*.internal'], 'http://metadata.google.internal', '169.254.169.254', false],
  [['*.internal:8443'], 'https://a.internal', '10.0.0.5', false],
  [['docs.internal'], 'http://docs.internal:9000', '10.0.0.5', true],
  [['docs.internal'], 'http://a.docs.internal', '10.0.0.5', false],
  [['docs.internal:443'], 'https://docs.internal', '10.0.0.5', true],
  [['docs.internal:80'], 'http://docs.internal:9000', '10.0.0.5', false],
  [['[::ffff:a00:5]'], 'http://10.0.0.5', '10.0.0.5', true],
  [['::ffff:a00:0/104'], 'http://wiki.corp', '10.0.0.5', true],
  [['*'], 'http://docs.internal', '10.0.0.5', false],
])('with %j, %s at %s: %s', (allowed, url, ip, expected) => {
  expect(mayConnect(new URL(url), ip, allowed)).toBe(expected);
});
