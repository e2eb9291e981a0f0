import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { closedHosts } from '@detent/modes';
import { probeSandbox } from '@detent/sandbox';
import { scratchFolder, serveOnLoopback } from '@detent/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { Mirrors } from './mirrors.ts';
import { rehearse } from './rehearse.ts';

const policy = { ...closedHosts, network: true, attended: true };
const at = (hostname, port = 80) => ({ hostname, port });

/** A server that has no toolchain installed, only these variables and files. */
async function serverWith(env, files = {}, defaultsOf = (_script) => []) {
  const home = await scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(home, path)), { recursive: true });
    await writeFile(join(home, path), text);
  }
  const [problems, rehearsed] = [[], []];
  const options = {
    env: { HOME: home, PATH: home, ...env },
    onFound: async () => {},
    onProblem: (q) => problems.push(q),
  };
  const mirrors = new Mirrors(options, async (script) => rehearsed.push(script) && defaultsOf(script));
  const hosts = async (targets = [], reached = []) =>
    (await mirrors.widen(policy, targets, reached)).allowed.map(({ host }) => host).sort();
  return { mirrors, hosts, problems, rehearsed };
}

test('each toolchain’s addresses are allowed and passed on, and none of its credentials', async () => {
  const url = (name) => `https://ada:s3cret@${name}.test/path?token=s3cret`;
  const { mirrors, hosts, problems } = await serverWith(
    {
      PIP_INDEX_URL: url('pip'),
      UV_INDEX: `own=${url('uv-extra')}`,
      GOPROXY: `${url('go')}|go-next.test,direct`,
      GOSUMDB: 'sums.test+1234',
      COREPACK_NPM_REGISTRY: url('corepack'),
      RUSTUP_DIST_SERVER: url('rustup'),
      CARGO_REGISTRIES_TEAM_INDEX: `sparse+${url('cargo-team')}`,
    },
    {
      '.yarnrc': `registry "${url('yarn')}"\r\n`,
      '.yarnrc.yml': `npmAuthToken: s3cret\nnpmScopes:\n  team:\n    npmRegistryServer: ${url('berry')}\n`,
      '.config/uv/uv.toml': `\uFEFF[[index]]\nurl = "${url('uv')}"\ndefault = true\n`,
      '.cargo/config.toml': `[source.own]\nregistry = "sparse+${url('cargo')}"\n[registry]\ntoken = "s3cret"\n`,
      '.m2/settings.xml': `<settings><servers><server><password>s3cret</password></server></servers><mirrors>
        <!-- <mirror><url>${url('example')}</url></mirror> -->
        <mirror><id>own</id><mirrorOf>*</mirrorOf><url>${url('maven')}</url></mirror></mirrors></settings>`,
    },
  );
  const names = 'berry cargo cargo-team corepack go go-next maven pip rustup sums uv uv-extra yarn'.split(' ');
  expect([await hosts(), problems]).toEqual([names.map((name) => `${name}.test:443`).sort(), []]);
  const passedOn = JSON.stringify(await mirrors.settings());
  for (const name of names) expect(passedOn).toContain(`${name}.test`);
  expect(passedOn).not.toMatch(/ada|s3cret/);
});

test('a broken settings file costs only its own toolchain', async () => {
  const { hosts, problems } = await serverWith({ GOPROXY: 'go.test' }, { '.cargo/config.toml': '[source' });
  expect([await hosts(), problems]).toEqual([['go.test:443'], ['the settings of cargo']]);
});

test('defaults are looked for once, and only for a name that is not known', async () => {
  const defaultsOf = (script) => (script.startsWith('cargo') ? [at('index.test', 443)] : []);
  const { hosts, rehearsed } = await serverWith({ GOPROXY: 'go.test' }, {}, defaultsOf);
  await hosts([at('go.test', 443), at('127.0.0.1')]);
  expect(rehearsed).toEqual([]);
  await hosts([at('index.test', 443)]);
  expect(await hosts([at('index.test', 443)])).toEqual(['go.test:443', 'index.test:443']);
  expect(rehearsed).toHaveLength(1);
});

test.each([
  ['http://files.test/pip-1.0.whl', ['files.test:80', 'index.test:80']],
  ['http://127.0.0.1:1/pip-1.0.whl', ['index.test:80']],
])('a source that a command has used is asked for its download host, here %s', async (link, expected) => {
  const requested = [];
  const companyProxy = await serveOnLoopback((request, response) => {
    requested.push(request.url);
    response.end(`<a href="${link}#sha256=12">pip</a>`);
  });
  onTestFinished(companyProxy.close);
  const { hosts } = await serverWith({ http_proxy: companyProxy.url, PIP_INDEX_URL: 'http://index.test/simple' });
  expect([await hosts([at('files.test')]), requested]).toEqual([['index.test:80'], []]);
  expect(await hosts([at('files.test'), at('other.test')], [at('index.test')])).toEqual(expected);
  expect(requested).toEqual(['http://index.test/simple/pip/']);
});

test('a rehearsal gives the hosts that a script asks for with its settings, and reaches none', async () => {
  const requested = [];
  const source = await serveOnLoopback((request, response) => response.end(String(requested.push(request.url))));
  onTestFinished(source.close);
  const dataDir = await scratchFolder();
  const options = { folder: join(dataDir, 'rehearsal'), signal: new AbortController().signal };
  const settings = { env: {}, files: { '$HOME/.curlrc': `url = "${source.url}/it's"\n` } };
  const asked = await rehearse(await probeSandbox({ dataDir }), options, 'curl -s', settings);
  expect([asked, requested]).toMatchObject([[at('127.0.0.1', Number(new URL(source.url).port))], []]);
});
