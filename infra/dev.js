import { join } from 'node:path';
import { install } from './build/build.js';
import { main, root } from './build/checkout.js';

await main(async () => {
  await install();
  const { register } = await import('tsx/esm/api');
  register();
  await (await import('./dev/develop.ts')).develop(join(root, '.dev'));
});
