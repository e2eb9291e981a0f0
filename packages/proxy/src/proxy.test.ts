import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import net from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { listen, startProxy, startSite } from './proxy.fixture.ts';

const startEcho = () => listen(net.createServer({ allowHalfOpen: true }, (socket) => socket.pipe(socket)));
const get = (url, more = '') => `GET ${url} HTTP/1.1\r\n${more}\r\n`;
const last = 'Connection: close\r\n';

describe.each([
  ['a plain request', []],
  ['a tunnel', ['--proxytunnel']],
])('with %s', (_, how) => {
  test('a command reaches a listed host, whose name is looked up once', async () => {
    const [site, { begin, lookedUp }] = [await startSite(), await startProxy()];
    const command = begin({ listed: [site.host] });
    expect(await command.curl(...how, '-d', 'Posted.', `http://SITE.test.:${site.port}/a%2fb?c`)).toBe('Posted.');
    expect(site.seen).toMatchObject([{ url: '/a%2fb?c' }]);
    expect(lookedUp).toEqual(['site.test']);
    expect(command.report().visits).toMatchObject([{ port: site.port, outcome: 'reached', by: 'listed' }]);
  });

  test('a host that needs a confirmation is not even looked up', async () => {
    const [site, { begin, lookedUp }] = [await startSite(), await startProxy()];
    const command = begin();
    expect(await command.curl(...how, '-i', site.url)).toContain("403 Forbidden (Detent's proxy)");
    expect(command.outcomes()).toEqual(['site.test needs-confirmation']);
    expect([lookedUp, site.seen]).toEqual([[], []]);
  });

  test('a confirmed name that leads to the loopback stays closed', async () => {
    const [site, { begin }] = [await startSite(), await startProxy()];
    const command = begin({ granted: [{ hostname: 'site.test', port: site.port }] });
    expect(await command.curl(...how, site.url)).toMatch(/403|own loopback/);
    expect(command.report().visits).toMatchObject([{ outcome: 'refused', by: 'loopback' }]);
    expect(site.seen).toEqual([]);
  });

  test('a host that is down or unknown is reported as unreachable', async () => {
    const [site, { begin }] = [await startSite(), await startProxy()];
    site.server.close();
    const command = begin({ listed: [site.host, 'unknown.test'] });
    expect(await command.curl(...how, '-i', site.url, 'http://unknown.test')).toContain('502');
    expect(command.report().visits).toMatchObject([
      { outcome: 'unreachable', reason: expect.stringContaining('ECONNREFUSED') },
      { outcome: 'unreachable', reason: expect.stringContaining('not found') },
    ]);
  });

  test("a command's connections end when it does, and its neighbour's go on", async () => {
    const waiting = {};
    const site = await startSite((request, response) => Object.assign(waiting, { [request.url]: response }));
    const { begin } = await startProxy();
    const [first, second] = [begin({ listed: [site.host] }), begin({ listed: [site.host] })];
    const answers = [first.curl(...how, `${site.url}/first`), second.curl(...how, `${site.url}/second`)];
    await expect.poll(() => site.seen).toHaveLength(2);
    first.end();
    await once(waiting['/first'], 'close');
    waiting['/second'].end('Late.');
    expect(await Promise.all(answers)).toEqual([expect.stringMatching(/has ended|curl:/), 'Late.']);
  });
});

test('each request on one connection is decided by itself, by its URL and never its Host header', async () => {
  const [open, closed, { begin, exchange }] = [await startSite(), await startSite(), await startProxy()];
  begin({ listed: [open.host] });
  const answers = await exchange(
    get(open.url, `Host: ${closed.host}\r\n`) +
      get(closed.url, `Host: ${open.host}\r\n`) +
      get('/', `Host: ${open.host}\r\n${last}`),
  );
  expect(answers.match(/(?<=HTTP\/1.1 )\d+/g)).toEqual(['200', '403', '400']);
  expect(answers).toContain(`${closed.host} is neither the repository's git host`);
  expect([open.seen, closed.seen]).toMatchObject([[{ headers: { host: open.host } }], []]);
});

test('headers for the proxy or the connection are not passed on, and a body stays a body', async () => {
  const [site, { begin }] = [await startSite(), await startProxy()];
  const { curl } = begin({ listed: [site.host] });
  await curl('-H', 'Connection: X-Hop, Content-Length', '-H', 'X-Hop: 1', '-X', 'GET', '-d', 'One.', site.url);
  await curl('-H', 'Transfer-Encoding: chunked', '-X', 'DELETE', '-d', 'Two.', site.url);
  await curl('--http2', '-d', 'Three.', site.url);
  expect(site.seen.map(({ body }) => body)).toEqual(['One.', 'Two.', 'Three.']);
  expect(site.seen.flatMap(({ headers }) => Object.keys(headers)).join()).not.toMatch(/proxy|x-hop|upgrade|http2/);
});

test('a request with no token belongs to the only command, and is challenged among several', async () => {
  const [site, { begin, exchange }] = [await startSite(), await startProxy()];
  const first = begin({ listed: [site.host] });
  expect(await exchange(get(site.url, last))).toContain('Hello.');
  const second = begin();
  expect(await exchange(get(site.url, last))).toMatch(/^HTTP\/1.1 407.*Proxy-Authenticate: Basic/s);
  await second.curl(site.url);
  expect([first.outcomes(), second.outcomes()]).toEqual([['site.test reached'], ['site.test needs-confirmation']]);
  first.end();
  second.end();
  expect(await first.curl(site.url)).toContain('cannot tell which command');
});

test('where a token is required, git and curl send it when they are challenged', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'detent-proxy-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const git = (...words) =>
    execFileSync('git', ['-C', folder, '-c', 'user.name=A', '-c', 'user.email=a@example.com', ...words]);
  git('init', '-q', '-b', 'main');
  git('commit', '-q', '--allow-empty', '-m', 'Start');
  git('update-server-info');
  const site = await startSite(async ({ url }, response) =>
    response.end(await readFile(join(folder, '.git', url.split('?')[0])).catch(() => 'Hello.')),
  );
  const { begin, exchange } = await startProxy({ requireToken: true });
  const command = begin({ gitHost: site.url });
  expect(await exchange(get(site.url, last))).toContain('407');
  expect(await command.run('git', 'ls-remote', site.url)).toContain('refs/heads/main');
  expect(await command.curl('--proxytunnel', '--proxy-anyauth', site.url)).toBe('Hello.');
});

test('a tunnel carries early bytes, and the answer that follows a half close', async () => {
  const [echo, { begin, port }] = [await startEcho(), await startProxy()];
  begin({ listed: [`localhost:${echo}`] });
  const payload = 'x'.repeat(5_000_000);
  const socket = net.connect(port, '127.0.0.1').end(`CONNECT localhost:${echo} HTTP/1.1\r\n\r\n${payload}`);
  expect((await text(socket)).split('\r\n\r\n')[1]).toHaveLength(payload.length);
});

test('a WebSocket is passed on, but nothing that follows a declined one', async () => {
  const [site, { begin, exchange }] = [await startSite(), await startProxy()];
  begin({ listed: [site.host] });
  const upgrade = get(site.url, 'Connection: Upgrade\r\nUpgrade: websocket\r\n');
  expect(await exchange(upgrade + get('/next'))).toMatch(/^HTTP\/1.1 200.*Hello\.$/s);
  expect(site.seen).toHaveLength(1);
  site.server.on('upgrade', (_request, socket) => {
    socket.write('HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\nHi, ');
    socket.once('data', (name) => socket.end(name));
  });
  expect(await exchange(`${upgrade}Ada`)).toMatch(/^HTTP\/1.1 101.*\r\n\r\nHi, Ada$/s);
});

test('a listed loopback port is forwarded while a command that could have connected runs', async () => {
  const [echo, { begin, proxy }] = [await startEcho(), await startProxy()];
  const port = await listen(net.createServer((socket) => proxy.forward(socket, { hostname: '127.0.0.1', port: echo })));
  const facts = { listed: [`127.0.0.1:${echo}`] };
  const [server, query] = [begin(facts), begin(facts)];
  const socket = net.connect(port, '127.0.0.1');
  const echoed = async (word) => socket.write(word) && String(await once(socket, 'data'));
  expect(await echoed('one')).toBe('one');
  query.end();
  expect(await echoed('two')).toBe('two');
  server.end();
  await once(socket, 'close');

  const unlisted = begin();
  expect(await text(net.connect(port, '127.0.0.1'))).toBe('');
  expect(unlisted.outcomes()).toEqual(['127.0.0.1 refused']);
});

test('bad requests and bad answers end only their own connection', async () => {
  const replies = [
    'Not HTTP',
    'HTTP/1.1 099 Odd\r\n\r\n',
    'HTTP/1.1 200 \x01\r\n\r\n',
    'HTTP/1.1 101 No\r\nUpgrade: x\r\nConnection: upgrade\r\n\r\n',
    '',
  ];
  const queue = [...replies];
  const odd = await listen(net.createServer((socket) => socket.once('data', () => socket.end(queue.shift()))));
  const [site, { begin, exchange, port }] = [await startSite(), await startProxy()];
  const command = begin({ listed: [site.host, `site.test:${odd}`] });
  for (const _ of replies) expect(await exchange(get(`http://site.test:${odd}`, last))).toContain(' 502 ');
  expect(await exchange(get(`https://${site.host}`, last))).toContain(' 502 ');
  expect(await exchange('Not HTTP\r\n\r\n')).toContain(' 400 ');
  expect(await exchange(`CONNECT site.test HTTP/1.1\r\n\r\n`)).toContain(' 400 ');
  expect(await exchange(get(`http://${site.host}@other.test/`, last))).toContain(' 400 ');
  expect(await command.curl('-i', '-H', `X-Long: ${'x'.repeat(70_000)}`, site.url)).toMatch(/ 431 |reset/);
  const dropped = net.connect(port, '127.0.0.1');
  dropped.write(`CONNECT ${site.host} HTTP/1.1\r\n\r\n`);
  await once(dropped, 'data');
  dropped.resetAndDestroy();
  expect(await command.curl(site.url)).toBe('Hello.');
});

test('a client that hangs up on pipelined requests leaves no connection behind', async () => {
  const closings = [];
  const site = await startSite((_request, response) => closings.push(once(response, 'close')));
  const { begin, port, exchange } = await startProxy();
  begin({ listed: [site.host] });
  const socket = net.connect(port, '127.0.0.1');
  socket.write(get(site.url).repeat(3));
  await expect.poll(() => closings).toHaveLength(3);
  socket.destroy();
  await Promise.all(closings);
  expect(await exchange(get(site.url) + get(site.url, 'Connection: Upgrade\r\nUpgrade: h2c\r\n'))).toBe('');
  expect(await exchange(get(site.url).repeat(100))).toBe('');
});

test('an answer that breaks off does not look whole', async () => {
  const site = await startSite((_request, response) => response.write('Half', () => response.destroy()));
  const command = (await startProxy()).begin({ listed: [site.host] });
  expect(await command.curl(site.url)).toMatch(/curl: \((18|52|56)\)/);
});

test('the record of hosts is bounded, and says so', async () => {
  const command = (await startProxy()).begin();
  await command.curl('http://host[1-101].test');
  expect(command.report()).toMatchObject({ visits: { length: 100 }, isTruncated: true });
});
