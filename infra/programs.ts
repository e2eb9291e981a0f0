import which from 'which';
import { bubblewrap, installProgram, provideBinaries } from '../packages/postgres/src/index.ts';
import { main, testPrograms } from './build/checkout.js';
import { provideClaudeCode } from './build/claude-code.ts';

const chromium = { name: 'Chromium', folder: 'chromium', apt: 'chromium', brew: '--cask chromium' };

// The programs that the tests run for real.
await main(async () => {
  const installation = { programsDir: testPrograms, report: console.log };
  await provideBinaries(undefined, installation);
  if (process.platform === 'linux' && !(await which('bwrap', { nothrow: true }))) {
    await installProgram(bubblewrap, installation);
  }
  const browsers = await Promise.all(
    ['chromium-headless-shell', 'chromium'].map((name) => which(name, { nothrow: true })),
  );
  if (!process.env.CHROMIUM && !browsers.some(Boolean)) {
    await installProgram(chromium, installation);
  }
  await provideClaudeCode();
  console.log('PostgreSQL, Chromium, Claude Code and the sandbox are installed.');
});
