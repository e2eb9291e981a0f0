import net from 'node:net';
import { expect, test } from 'vitest';
import { companyProxyFor } from './company-proxy.ts';
import { startProxy, startSite } from './proxy.fixture.ts';

const credentials = `Basic ${btoa('detent:made up@1')}`;

/** It answers plain requests itself, and leads every tunnel to `site`. Its refusals quote what it was sent. */
async function behindCompanyProxy(password = 'made%20up%401') {
  const site = await startSite();
  const company = await startSite(({ url, headers }, response) => {
    const sent = headers['proxy-authorization'];
    if (sent !== credentials) response.writeHead(407).end(sent);
    else if (url.includes('blocked')) response.writeHead(403, { 'X-Squid-Error': 'ERR_ACCESS_DENIED 0' }).end(sent);
    else response.end('From the company proxy.');
  });
  company.server.on('connect', ({ url, headers }, client) => {
    company.seen.push({ url });
    if (headers['proxy-authorization'] !== credentials) return client.end('HTTP/1.1 407 No\r\n\r\n');
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    client.pipe(net.connect(site.port, '127.0.0.1')).pipe(client);
  });
  const url = `http://detent:${password}@127.0.0.1:${company.port}`;
  return { site, company, ...(await startProxy({ env: { HTTP_PROXY: url, https_proxy: url } })) };
}

test('hosts that the server cannot resolve are reached through its proxy, under the same policy', async () => {
  const { site, company, begin, lookedUp } = await behindCompanyProxy();
  const command = begin({ packageSources: ['http://packages.test', 'https://packages.test', 'http://wiki.internal'] });
  expect(await command.curl('http://packages.test/a')).toBe('From the company proxy.');
  expect(await command.curl('--proxytunnel', 'http://packages.test:443')).toBe('Hello.');
  expect(await command.curl('http://other.test')).toContain('must confirm');
  expect(await command.curl('http://wiki.internal')).toContain('private address');
  expect(await command.curl('--noproxy', '', `http://127.0.0.1:${company.port}`)).toContain('own loopback');
  expect(company.seen.map(({ url }) => url)).toEqual(['http://packages.test/a', 'packages.test:443']);
  expect(lookedUp).toEqual(['packages.test', 'wiki.internal']);
  expect(site.seen[0].headers).not.toHaveProperty('proxy-authorization');
});

test('a listed loopback port is reached directly', async () => {
  const { site, company, begin } = await behindCompanyProxy();
  expect(await begin({ listed: [site.host] }).curl(site.url)).toBe('Hello.');
  expect(company.seen).toEqual([]);
});

test("the company proxy's refusals are passed on without its credentials", async () => {
  const facts = { listed: ['*.test'] };
  const [right, wrong] = [(await behindCompanyProxy()).begin(facts), (await behindCompanyProxy('wrong')).begin(facts)];
  const answers = [
    await right.curl('http://blocked.test'),
    await right.curl('-X', 'TRACE', 'http://packages.test'),
    await wrong.curl('http://packages.test'),
    await wrong.curl('https://secure.test'),
  ];
  expect(answers).toEqual(
    ['answered 403', 'TRACE', 'did not accept', '502'].map((part) => expect.stringContaining(part)),
  );
  expect(wrong.report().visits.at(-1)).toMatchObject({
    outcome: 'unreachable',
    reason: expect.stringContaining('HTTPS_PROXY'),
  });
  expect(JSON.stringify([answers, right.env, wrong.report()])).not.toMatch(/Basic|made|wrong/);
});

test.each([
  ['', 'a.corp.example', true],
  ['*', 'a.corp.example', false],
  ['other.example, Corp.example', 'a.corp.example', false],
  ['.corp.example', 'corp.example', false],
  ['corp.example', 'notcorp.example', true],
  ['corp.example:8443', 'corp.example', true],
  ['10.0.0.0/8', '10.1.2.3', false],
])('with NO_PROXY=%s, the company proxy is used for %s: %s', (NO_PROXY, hostname, isUsed) => {
  const proxy = companyProxyFor({ HTTPS_PROXY: 'proxy.example:3128', NO_PROXY }, 'https', { hostname, port: 443 });
  expect(proxy?.target).toEqual(isUsed ? { hostname: 'proxy.example', port: 3128 } : undefined);
});
