import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

const repository = join(import.meta.dirname, '../..');
const web = 'apps/web/src';
const core = 'packages/core/src';

/** The rule that must fail, the importing file, what it imports, and how. A path from the root is made relative. */
// biome-ignore format: a table
const planted = [
  ['cycle',                  'packages/git/src/a.ts',                  'packages/git/src/deep/b.ts'],
  ['unresolved',             `${web}/app/lost.ts`,                     '~/nowhere.ts'],
  ['package-order',          'packages/db/src/deep/a.ts',              '@detent/core/spaces'],
  ['package-order',          'packages/git/src/deep/c.ts',             'packages/proxy/src/a.ts', 'type'],
  ['pure-package',           'packages/modes/src/deep/a.ts',           'node:fs'],
  ['pure-package',           'packages/plans/src/a.ts',                'packages/git/src/d.ts'],
  ['worker-entry',           `${web}/server/routers/a.ts`,             '@detent/core/worker'],
  ['sandbox-sessions',       'apps/worker/src/b.ts',                   'packages/sandbox/src/a.ts'],
  ['handlers-use-executor',  'packages/harness/src/handlers/a.ts',     'node:fs/promises'],
  ['handlers-use-executor',  'packages/harness/src/handlers/b.ts',     'packages/git/src/d.ts', 'type'],
  ['core-order',             `${core}/spaces/a.ts`,                    `${core}/runs/a.ts`],
  ['core-order',             `${core}/runs/deep/er/a.ts`,              `${core}/reviews/deep/a.ts`, 'type'],
  ['web-order',              `${web}/shared/ui/deep/a.tsx`,            '~/features/runs/target.ts'],
  ['web-order',              `${web}/features/runs/a.ts`,              `${web}/screens/run/a.ts`, 'lazy'],
  ['web-order',              `${web}/server/a.ts`,                     `${web}/features/runs/target.ts`],
  ['web-siblings',           `${web}/features/reviews/a.ts`,           '~/features/runs/target.ts', 'type'],
  ['web-siblings',           `${web}/features/run/deep/er/a.ts`,       `${web}/features/runs/deep/a.ts`],
  ['web-siblings',           `${web}/screens/inbox/a.ts`,              `${web}/screens/run/a.ts`],
  ['server-code-in-browser', `${web}/shared/client/a.ts`,              `${web}/server/b.ts`],
  ['server-code-in-browser', `${web}/features/runs/deep/b.ts`,         '@detent/core/spaces'],
  ['server-code-in-browser', `${web}/screens/run/b.ts`,                'node:fs'],
  ['unlisted-folder',        'packages/new/src/a.ts',                  'node:fs'],
  ['unlisted-folder',        `${core}/new/a.ts`,                       `${core}/platform/a.ts`],
  ['unlisted-folder',        `${core}/platform/b.ts`,                  `${core}/new/b.ts`],
  ['unlisted-folder',        `${web}/new/a.ts`,                        `${web}/shared/ui/b.ts`],
  [undefined,                'apps/worker/src/a.ts',                   '@detent/core/worker'],
  [undefined,                'packages/tools/src/a.ts',                'node:path'],
  [undefined,                `${core}/reviews/deep/b.ts`,              `${core}/runs/a.ts`],
  [undefined,                `${web}/screens/run/c.ts`,                '~/features/runs/target.ts'],
  [undefined,                `${web}/features/runs/deep/c.ts`,         `${web}/features/runs/target.ts`],
  [undefined,                `${web}/shared/client/b.ts`,              `${web}/server/b.ts`, 'type'],
];

const statements = {
  value: (source) => `import { thing } from '${source}';`,
  type: (source) => `import type { Thing } from '${source}';`,
  lazy: (source) => `await import('${source}');`,
};

let tree: string;
let violations: { from: string; rule: { name: string } }[];

function write(file: string, text: string) {
  mkdirSync(dirname(join(tree, file)), { recursive: true });
  writeFileSync(join(tree, file), text);
}

function check(outputType: string) {
  const config = join(repository, '.dependency-cruiser.js');
  const args = ['apps', 'packages', '--config', config, '--output-type', outputType];
  return spawnSync(join(repository, 'node_modules/.bin/depcruise'), args, { cwd: tree, encoding: 'utf8' });
}

beforeAll(() => {
  tree = mkdtempSync(join(tmpdir(), 'detent-imports-'));
  write('packages/core/package.json', JSON.stringify({ exports: { './*': './src/exports/*.ts' } }));
  for (const entry of ['spaces', 'worker']) write(`${core}/exports/${entry}.ts`, '');
  mkdirSync(join(tree, 'node_modules/@detent'), { recursive: true });
  symlinkSync(join(tree, 'packages/core'), join(tree, 'node_modules/@detent/core'));

  for (const [, from, to, how = 'value'] of planted) {
    const isFile = /^(apps|packages)\//.test(to);
    if (isFile) write(to, '');
    write(from, statements[how](isFile ? `./${relative(dirname(from), to)}` : to));
  }
  write('packages/git/src/deep/b.ts', statements.value('../a.ts'));
  violations = JSON.parse(check('json').stdout).summary.violations;
});

afterAll(() => rmSync(tree, { recursive: true }));

test.each(planted.map(([rule, from, to]) => [from, to, rule ? [rule] : []]))(
  '%s importing %s breaks %j',
  (file, _to, rules) => {
    expect(violations.filter(({ from }) => from === file).map(({ rule }) => rule.name)).toEqual(rules);
  },
);

test('a broken rule fails the command', () => {
  const { status, stdout } = check('err-long');
  expect(stdout).toContain('Features do not import each other');
  expect(status).toBeGreaterThan(0);
});
