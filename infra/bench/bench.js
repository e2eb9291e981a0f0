import { join } from 'node:path';
import { build, install, keepBuild } from '../build/build.js';
import { main } from '../build/checkout.js';
import { readOptions } from './options.js';

await main(async () => {
  const options = readOptions(process.argv.slice(2));
  if (process.platform !== 'linux') throw new Error('The benchmark reads memory from /proc. Run it on Linux.');
  await install();
  const command = join(keepBuild(await build()), 'detent.js');
  // The rest is TypeScript, which a fresh clone can load only now.
  (await import('tsx/esm/api')).register();
  const { run } = await import('./run.ts');
  await run(command, options);
});
