import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, keepBuild } from './build/build.js';
import { main } from './build/checkout.js';

// npm cannot pass on a `kill -9`, and nobody would expect Detent to outlive it.
const npm = process.ppid;
setInterval(() => {
  if (process.ppid !== npm) process.kill(process.pid, 'SIGTERM');
}, 200).unref();

await main(async () => {
  const command = join(keepBuild(await build()), 'detent.js');
  // The launcher runs in this very process, so that npm's signals reach it.
  process.argv.splice(1, 1, command, 'start');
  await import(pathToFileURL(command).href);
});
