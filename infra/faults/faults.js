import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build, install, keepBuild } from '../build/build.js';
import { main } from '../build/checkout.js';

await main(async () => {
  const { values } = parseArgs({
    options: { seed: { type: 'string', default: '1' }, faults: { type: 'string', default: '200' } },
  });
  const faults = Number(values.faults);
  if (!Number.isInteger(faults) || faults < 1) {
    throw new Error(`--faults takes a whole number, 1 or more, not “${values.faults}”.`);
  }
  await install();
  const command = join(keepBuild(await build()), 'detent.js');
  // The rest is TypeScript, which a fresh clone can load only now.
  (await import('tsx/esm/api')).register();
  const { run } = await import('./run.ts');
  process.exit((await run(command, { seed: values.seed, faults })) ? 0 : 1);
});
