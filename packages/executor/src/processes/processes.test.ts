import dns from 'node:dns/promises';
import { once } from 'node:events';
import { syncBuiltinESMExports } from 'node:module';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { hostPolicy, profiles } from '@detent/modes';
import { probeSandbox } from '@detent/sandbox';
import { scratchFolder } from '@detent/testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Processes } from './processes.ts';

/** The worker finds every name on its own loopback. `vi.mock` would miss a module that another file has loaded. */
function resolveToLoopback() {
  const lookup = vi.spyOn(dns, 'lookup').mockResolvedValue([{ address: '127.0.0.1' }]);
  syncBuiltinESMExports();
  onTestFinished(() => {
    lookup.mockRestore();
    syncBuiltinESMExports();
  });
}

/** A service that speaks first, listed as `db.test` with its port. */
async function listedService() {
  resolveToLoopback();
  const server = createServer((socket) => socket.end('ready')).listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const { port } = server.address();
  const dataDir = await scratchFolder();
  const processes = new Processes(await probeSandbox({ dataDir }), { folder: join(dataDir, 'session') });
  onTestFinished(() => processes.close());

  const run = async (command, rules = []) => {
    const preset = { profile: profiles.chat, autonomy: 'actWithApproval', rules, sandboxed: true };
    const policy = {
      hosts: { value: hostPolicy(preset, { listed: [`db.test:${port}`], holdsSecrets: false, attended: true }) },
      limits: { value: { memoryMb: 4096, processes: 4096, diskMb: 4096 } },
    };
    let output = '';
    const onOutput = (text) => {
      output += text;
    };
    const ran = await processes.run(command, { policy, timeoutMs: 60_000, onOutput });
    return { output, visits: ran.hosts.visits, notes: processes.withMisses(ran.hosts, output, policy).notes };
  };
  return { port, run };
}

test('a client that uses no proxy reaches a listed name and port, unless a rule denies it', async () => {
  const { port, run } = await listedService();
  const client = `node -e 'net.connect(${port}, "DB.test").on("error", (e) => console.log(e.code)).pipe(process.stdout)'`;
  const denying = (subject) => [{ scope: 'workspace', subject, decision: 'deny' }];
  expect(await run(client)).toMatchObject({
    output: 'ready',
    visits: [{ hostname: 'db.test', port, outcome: 'reached', by: 'listed' }],
  });
  expect(await run(client, denying({ host: 'db.test' }))).toMatchObject({
    output: expect.not.stringContaining('ready'),
    visits: [{ hostname: 'db.test', port, outcome: 'refused', by: 'rule' }],
  });
  expect(await run(client, denying({ effect: 'networkEgress' }))).toMatchObject({
    output: expect.stringMatching(/EAI_AGAIN|ENOTFOUND/),
    visits: [],
  });
});

test("a command's own server has that port on 127.0.0.1, and is told so if it asks for every address", async () => {
  const { port, run } = await listedService();
  const serve = (host) => run(`node -e 'net.createServer().listen(${port}, "${host}", process.exit)'`);
  expect(await serve('127.0.0.1')).toMatchObject({ output: '', notes: [] });
  expect((await serve('0.0.0.0')).notes).toEqual([expect.stringContaining(`listed hosts: ${port}.`)]);
});
