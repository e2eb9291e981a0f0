import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const root = join(import.meta.dirname, '../..');
const pure = ['modes', 'plans', 'tools', 'tour', 'transcript', 'verdicts'];

/** What each package may depend on, besides the pure ones. The linter refuses an import that is not declared. */
const mayUse = {
  'apps/cli': ['core', 'db', 'git', 'postgres', 'sandbox', 'web', 'worker'],
  'apps/web': ['core', 'github'],
  'apps/worker': ['core', 'db', 'harness', 'sandbox'],
  'packages/harness': ['core', 'db', 'git', 'providers', 'sandbox'],
  'packages/core': ['db', 'git', 'github', 'providers'],
};

/** The folders of core, from the bottom up. */
const layers = [
  'platform',
  'access',
  'live',
  'workspaces',
  'mcp',
  'github',
  'repos',
  'spaces',
  'conversations',
  'turns',
  'requests',
  'operations',
  'tickets',
  'runs',
  'proposals',
  'orchestrations',
  'reviews',
  'verdicts',
  'messages',
  'members',
  'audit',
  'usage',
  'inbox',
  'tour',
  'exports',
];

function importsUnder(folder: string): string[] {
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .flatMap((file) => readFileSync(join(root, folder, file), 'utf8').match(/(?<=from ')[^']+/g) ?? []);
}

const packages = ['apps', 'packages'].flatMap((group) =>
  readdirSync(join(root, group)).map((name) => `${group}/${name}`),
);

test.each(packages)('%s depends only on what lies below it', (folder) => {
  const { dependencies = {} } = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
  const allowed = [...pure, ...(mayUse[folder] ?? [])].map((name) => `@detent/${name}`);
  expect(Object.keys(dependencies).filter((name) => name.startsWith('@detent/') && !allowed.includes(name))).toEqual(
    [],
  );
});

test.each(pure)('%s does no I/O', (name) => {
  expect(importsUnder(`packages/${name}/src`).filter((source) => /^node:(?!path)/.test(source))).toEqual([]);
});

test("core's folders import downward only", () => {
  const folders = readdirSync(join(root, 'packages/core/src'));
  expect(folders).toEqual(layers.toSorted());
  for (const [at, folder] of layers.entries()) {
    const above = layers.slice(at + 1);
    expect(
      importsUnder(`packages/core/src/${folder}`).filter((source) =>
        above.some((name) => source.startsWith(`../${name}/`)),
      ),
      folder,
    ).toEqual([]);
  }
});
