export { inheritedVariables } from '@detent/sandbox';
export type { Environment } from './environment.ts';
export { ExecutorError } from './error.ts';
export { Executor, type Program } from './executor.ts';
export { maxFileMegabytes } from './files/disk.ts';
export type { Change } from './history.ts';
export { maskHosts } from './processes/command.ts';
export { maskerOf } from './secrets/masker.ts';
export { setupTimeoutMs } from './setup.ts';
