import { expect, test } from 'vitest';
import { addressesInFile, canNameSources } from './formats.ts';
import { originsOf } from './package-sources.ts';

const hostsIn = (path, content) =>
  originsOf(addressesInFile(path, Buffer.from(content))).map((origin) => new URL(origin).hostname);
const json = (value) => JSON.stringify(value, null, 2);
const [a, b, no] = ['https://a.example/x', 'https://b.example/x', 'https://no.example/x'];

/** Each names a.example and b.example for downloads, and no.example for something else. */
const samples = {
  'package-lock.json': json({
    packages: {
      one: { resolved: a, funding: { url: no, resolved: no }, deprecated: no, dependencies: { resolved: no } },
      two: { resolved: 'git+ssh://git@b.example:team/two.git#1234' },
      linked: { resolved: '../linked' },
    },
  }),
  'old/npm-shrinkwrap.json': json({
    dependencies: { one: { resolved: a, dependencies: { two: { version: `git+${b}` } } } },
  }),
  'package.json': json({
    homepage: no,
    dependencies: { one: a, two: '^1.0.0' },
    devDependencies: { three: `git+${b}` },
  }),
  'pnpm-lock.yaml': `packages:
  one@1.0.0:
    resolution: {integrity: sha512-AA==, tarball: ${a}}
    deprecated: |-
      resolution: {tarball: ${no}}\r    resolution: {tarball: ${no}}
  two@1.0.0:
    resolution: {commit: 1234, repo: ${b}, type: git}
`,
  'yarn.lock': `one@^1:\n  resolved "${a}#12"\n  dependencies:\n    resolved "${no}"\ntwo@^1:\n  resolved "git+${b}"\n`,
  'berry/yarn.lock': `"@s/one":\n  resolution: "@s/one@${a}"\ntwo:\n  resolution: "two@npm:1::__archiveUrl=${encodeURIComponent(b)}"\n`,
  '.npmrc': `registry = https://ada:made-up@A.example/\n; registry=${no}\n@team:registry=${b}\ninit-author-url=${no}\n`,
  '.yarnrc.yml': `npmRegistryServer: ${a}\nnpmPublishRegistry: ${no}\nnpmScopes:\n  team:\n    npmRegistryServer: "${b}"\n`,
  'requirements/dev.txt': `--index-url=${a}\n# See ${no}\none @ git+${b}#egg=one  # from ${no}\n`,
  'pip.conf': `[global]\nindex-url=${a}\nproxy = ${no}\nextra-index-url =\n  ${b}\n`,
  'pyproject.toml': `[project]\ndependencies = ["one@${a}"]\nurls = { home = "${no}" }\n[[tool.uv.index]]\nurl = "${b}"\npublish-url = "${no}"\n`,
  'uv.lock': `[[package]]\nsource = { registry = "${a}" }\nwheels = [{ url = "${b}" }]\n[package.metadata]\nrequires-dist = [{ url = "${no}" }]\n`,
  'poetry.lock': `[[package]]\ndescription = "${no}"\nsource = { url = "${a}" }\n[[package]]\n[package.source]\nurl = "${b}"\n`,
  'Cargo.lock': `[[package]]\nsource = "sparse+${a}"\n[[package]]\nsource = "git+${b}#1234"\n`,
  'Cargo.toml': `[package]\nrepository = "${no}"\n[dependencies]\none = { git = "${a}" }\n[patch.own]\ntwo = { git = "${b}" }\n`,
  'tool/.cargo/config.toml': `[source.own]\nregistry = "sparse+${a}"\n[registries]\nteam = { index = "${b}" }\n[http]\nproxy = "${no}"\n`,
  'Gemfile.lock': `GEM\n  remote: ${a}\nGIT\n  remote: git@b.example:team/two.git\n`,
  'composer.lock': json({ packages: [{ dist: { url: a }, source: { url: b }, funding: [{ url: no }], homepage: no }] }),
  'pom.xml': `<project><url>${no}</url><repositories><repository><url> ${a} </url></repository><!-- <url>${no}</url> -->
</repositories><distributionManagement><repository><url>${no}</url></repository></distributionManagement>
<pluginRepositories><pluginRepository><url>${b}</url></pluginRepository></pluginRepositories></project>`,
  'app/build.gradle.kts': `maven {\n  url = uri("${a}")\n}\n// maven("${no}")\nmaven("${b}")\npom { url = "${no}" }\n`,
};

test.each(Object.entries(samples))('%s gives its download hosts and no other', (path, text) => {
  const fromWindows = `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  expect(canNameSources(path)).toBe(true);
  for (const content of [text, fromWindows, Buffer.from(fromWindows, 'utf16le')])
    expect([...new Set(hostsIn(path, content))].sort()).toEqual(['a.example', 'b.example']);
});

test('a broken file names nothing, and nor does a file of another kind', () => {
  expect(hostsIn('package-lock.json', `<<<<<<< ours\n${samples['package-lock.json']}`)).toEqual([]);
  expect(hostsIn('package-lock.json', 'null')).toEqual([]);
  expect(['README.md', 'config.toml', 'constructor', 'notes.txt'].filter(canNameSources)).toEqual([]);
});

test('an origin keeps its port and loses its credentials', () => {
  const addresses = ['https://ada:made-up@a.example:8443/x', 'git@b.example:22/x', 'file:///x', `https://\${HOST}/x`];
  expect(originsOf(addresses)).toEqual(['https://a.example:8443', 'ssh://b.example:22', 'https://b.example:443']);
});
