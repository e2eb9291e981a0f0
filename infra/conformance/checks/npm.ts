import { expect, test } from 'vitest';
import { addServer } from '../../../tests/support/outside.ts';
import { type Files, runInSpace, startProduct } from '../product.ts';
import { pathWith } from '../programs.ts';
import { type Source, serveSource, tarOf } from '../sources.ts';

/** It answers every request that an MCP client starts with, and has one tool. */
const mcpServer = `#!/usr/bin/env node
require('readline').createInterface(process.stdin).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'a', version: '1' } },
    'tools/list': { tools: [{ name: 'greet', inputSchema: { type: 'object' } }] },
  }[method];
  const answer = result ? { result } : { error: { code: -32601, message: 'No such method.' } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
});`;

async function registryWith(name: string, files: Files, fields: object = {}): Promise<Source> {
  const registry = await serveSource();
  const manifest = { name, version: '1.0.0', ...fields };
  const inside = Object.entries({ ...files, 'package.json': JSON.stringify(manifest) });
  const tarball = `/${name}/-/package-1.0.0.tgz`;
  registry.pages.set(tarball, await tarOf(Object.fromEntries(inside.map(([path, text]) => [`package/${path}`, text]))));
  const versions = { '1.0.0': { ...manifest, dist: { tarball: registry.url + tarball } } };
  registry.pages.set(`/${name}`, JSON.stringify({ name, 'dist-tags': { latest: '1.0.0' }, versions }));
  return registry;
}

test('npm installs from the registry in the server’s variable, and from a scope’s in its .npmrc', async () => {
  const main = await registryWith('made-up-six', { 'index.js': 'module.exports = 6;' });
  const scoped = await registryWith('@made-up/seven', { 'index.js': 'module.exports = 7;' });
  const team = await startProduct(
    { PATH: await pathWith('npm'), npm_config_registry: main.url },
    { '.npmrc': `@made-up:registry=${scoped.url}\n` },
  );
  const files = {
    '.gitignore': 'node_modules\n',
    'package.json': JSON.stringify({
      scripts: { test: 'node --test' },
      dependencies: { 'made-up-six': '1.0.0', '@made-up/seven': '1.0.0' },
    }),
    'product.test.js': "require('assert').equal(require('made-up-six') * require('@made-up/seven'), 42);\n",
  };
  expect(await runInSpace(team, files, 'npm install && npm ci && npm test')).toMatch(/pass 1\b/);
});

test('an MCP server fetches itself with npx, though it was given no hosts', async () => {
  const registry = await registryWith('made-up-server', { 'server.js': mcpServer }, { bin: 'server.js' });
  const team = await startProduct({ PATH: await pathWith('npm'), npm_config_registry: registry.url });
  const address = { kind: 'stdio' as const, command: 'npx', args: ['--yes', 'made-up-server'] };
  const server = await addServer(team, { name: 'greeter', address });
  expect(await server.get()).toMatchObject({ problem: null, tools: [{ name: 'greet' }] });
});
