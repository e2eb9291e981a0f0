export type { Bench } from './bench.ts';
export { type CommandOptions, describeEnd } from './commands.ts';
export { runInCopy, withCopy } from './copy.ts';
export { ExecutorError } from './error.ts';
export { cannot, maxFileMegabytes, readExisting, readIfThere, writeInPlace } from './files.ts';
export { masked } from './output/filters.ts';
export type { Located } from './paths.ts';
export { setupTimeoutMs } from './setup.ts';
export { Workbench } from './workbench.ts';
