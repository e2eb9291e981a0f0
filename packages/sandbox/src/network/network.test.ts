import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { begin, standInHost } from '../stand-in.ts';
import { withNames } from './names.ts';

const ask = ({ host, port }) => `cat 2>/dev/null </dev/tcp/${host}/${port} || echo closed`;
const serve = (port, answer, host = '127.0.0.1') =>
  `node -e 'net.createServer((s) => s.end("${answer}")).listen(${port}, "${host}", () => console.log())'`;
const local = (port) => ({ host: '127.0.0.1', port });
const bridge = (...hostPorts) => ({
  hostPorts,
  onProxyConnection: (socket) => socket.end('proxy\n'),
  onHostPortConnection: (socket, { host, port }) => socket.end(`${host} ${port}\n`),
});

test("a command has nothing but a loopback of its own, without the host's ports", async () => {
  const server = createServer((socket) => socket.end('hello')).listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const { run } = await standInHost().open();
  expect((await run(ask(local(server.address().port)))).output).toBe('closed\n');
  expect((await run(`node -p 'Object.keys(os.networkInterfaces()).join()'`)).output).toBe('lo\n');
});

test("a session's commands share their loopback, and two sessions can use one port", async () => {
  const host = standInHost();
  const sessions = [await host.open(), await host.open()];
  await Promise.all(sessions.map((session, at) => begin(session, serve(8080, at))));
  const answers = await Promise.all(sessions.map(({ run }) => run(ask(local(8080)))));
  expect(answers.map(({ output }) => output)).toEqual(['0', '1']);
});

test('the bridge has the ports that are listed now, and comes back after a release', async () => {
  const { session, run } = await standInHost().open();
  const [database, web] = [local(5432), local(80)];
  const { proxy } = await session.listen(bridge(database));
  const survey = async () => (await run([proxy, database, web].map(ask).join('; '))).output;
  expect(await survey()).toBe('proxy\n127.0.0.1 5432\nclosed\n');

  expect(await session.listen(bridge(web))).toEqual({ proxy, unavailable: [] });
  expect(await survey()).toBe('proxy\nclosed\n127.0.0.1 80\n');
  await session.release();
  expect(await survey()).toBe('proxy\nclosed\n127.0.0.1 80\n');
});

test('names share a port, keep their addresses, and resolve only while they are listed', async () => {
  const { session, run } = await standInHost().open();
  const [orders, users] = ['orders.test', 'users.test'].map((host) => ({ host, port: 5432 }));
  const survey = async () => (await run([orders, users, local(5432)].map(ask).join('; '))).output;
  const lookUp = async () => (await run('getent hosts users.test')).output;
  await session.listen(bridge(orders, users));
  expect(await survey()).toBe('orders.test 5432\nusers.test 5432\nclosed\n');
  expect((await run('echo >>/etc/hosts')).exitCode).toBe(1);
  const address = await lookUp();
  expect(address).toMatch(/^127\./);

  await session.listen(bridge(users));
  await session.release();
  expect(await survey()).toBe('closed\nusers.test 5432\nclosed\n');
  expect(await lookUp()).toBe(address);
  await session.listen(bridge());
  expect((await run('cat /etc/hosts')).output).toBe(readFileSync('/etc/hosts', 'utf8'));
});

test("a name never leads to a command's own server", async () => {
  const opened = await standInHost().open();
  const [taken, shared] = [
    { host: 'orders.test', port: 5432 },
    { host: 'cache.test', port: 6379 },
  ];
  await Promise.all([begin(opened, serve(5432, 'own', '0.0.0.0')), begin(opened, serve(6379, 'own'))]);
  expect((await opened.session.listen(bridge(taken, shared))).unavailable).toEqual([taken]);
  expect((await opened.run([taken, shared, local(6379)].map(ask).join('; '))).output).toBe(
    'closed\ncache.test 6379\nown',
  );
});

test("a name takes the place of the host's entries for it, and the others stay", () => {
  const hosts = '# Ours\n127.0.0.1\tlocalhost\r\n10.0.0.5 DB.internal db # Orders\nfd00::5 db.internal';
  expect(withNames(hosts, new Map([['db.internal', '127.77.0.1']]))).toBe(
    '127.0.0.1 localhost\n10.0.0.5 db\n127.77.0.1 db.internal\n',
  );
});

test('a port of ::1 is bridged wherever the sandbox has that address', async () => {
  const { session, run } = await standInHost().open();
  const address = { host: '::1', port: 5432 };
  const hasIPv6 = (await run('grep -q lo /proc/net/if_inet6')).exitCode === 0;
  expect((await session.listen(bridge(address))).unavailable).toEqual(hasIPv6 ? [] : [address]);
  expect((await run(ask(address))).output).toBe(hasIPv6 ? '::1 5432\n' : 'closed\n');
});

test('a port that a command listens on is reported, and one that is not loopback is refused', async () => {
  const opened = await standInHost().open();
  await begin(opened, serve(5432, 'own'));
  expect((await opened.session.listen(bridge(local(5432), local(6379)))).unavailable).toEqual([local(5432)]);
  await expect(opened.session.listen(bridge({ host: '10.0.0.5', port: 1 }))).rejects.toThrow(
    'not a port on a loopback',
  );
});

test('a command that keeps trying a port is answered once it is listed', async () => {
  const opened = await standInHost().open();
  const tries = 'echo; until { read -r answer </dev/tcp/127.0.0.1/5432; } 2>/dev/null; do :; done; echo $answer';
  const { result } = await begin(opened, tries, { timeoutMs: 20_000 });
  await opened.session.listen(bridge(local(5432)));
  expect(await result).toMatchObject({ exitCode: 0, output: '\n127.0.0.1 5432\n' });
});

test('taking a port away ends its connections', async () => {
  const opened = await standInHost().open();
  await opened.session.listen({ ...bridge(local(5432)), onHostPortConnection: (socket) => socket.write('open') });
  const { result } = await begin(opened, ask(local(5432)));
  await opened.session.listen(bridge());
  expect(await result).toMatchObject({ ended: 'exited', output: 'open' });
});

test.each([undefined, 'off'])(
  'with DETENT_SANDBOX %s, the proxy can answer after a command has finished sending',
  async (setting) => {
    const host = standInHost();
    vi.stubEnv('DETENT_SANDBOX', setting);
    const { session, run } = await host.open();
    const onProxyConnection = async (socket) => {
      const question = await text(socket.iterator({ destroyOnReturn: false }));
      setImmediate(() => socket.end(question.toUpperCase()));
    };
    const { proxy } = await session.listen({ ...bridge(), onProxyConnection });
    await session.release();
    expect(
      (await run(`node -e 'net.connect(${JSON.stringify(proxy)}).end("hello").pipe(process.stdout)'`)).output,
    ).toBe('HELLO');
  },
);
