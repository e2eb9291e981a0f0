import { execFileSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { build, install } from './build/build.js';
import { main, root, testPrograms } from './build/checkout.js';
import { pnpm } from './build/pnpm.js';
import { testSandboxAsNobody } from './unprivileged.js';

/**
 * @param {string} title
 * @param {() => Promise<unknown>} work
 */
async function stage(title, work) {
  console.log(`\n── ${title}`);
  await work();
}

async function providePrograms() {
  const tsx = join(root, 'node_modules/.bin/tsx');
  // Not through pnpm(), which gives up the terminal: this may have to ask before it installs.
  execFileSync(tsx, [join(root, 'infra/programs.ts')], { stdio: 'inherit' });
}

await main(async () => {
  const installedHere = ['postgresql', 'bubblewrap'].map((name) => join(testPrograms, name, 'bin'));
  process.env.PATH = [process.env.PATH, ...installedHere].join(delimiter);
  await install();
  await stage('Programs', providePrograms);
  await stage('Lint', () => pnpm(['run', 'lint']));
  await stage('Types', () => pnpm(['run', 'typecheck']));
  await stage('Production build', build);
  await stage('Unit, database and launcher tests', () => pnpm(['exec', 'vitest', 'run']));
  if (process.platform === 'linux' && process.getuid?.() === 0) {
    await stage('The sandbox, as a user who is not root', async () => testSandboxAsNobody());
  }
  await stage('Browser tests', () => pnpm(['exec', 'playwright', 'test', '--config=tests/playwright.config.ts']));
});
