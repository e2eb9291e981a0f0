import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { build, install } from '../build/build.js';
import { main, root } from '../build/checkout.js';

await main(async () => {
  await install();
  await build();
  const vitest = join(root, 'node_modules/vitest/vitest.mjs');
  const config = join(root, 'infra/conformance/vitest.config.ts');
  const args = [vitest, 'run', '--config', config, ...process.argv.slice(2)];
  process.exit(spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit' }).status ?? 1);
});
