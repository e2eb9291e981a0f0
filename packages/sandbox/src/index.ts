export { inheritedVariables } from './environment.ts';
export { SandboxError } from './error.ts';
export { removeFolder, repairFolder } from './folders.ts';
export { isDiskLow, measureFolder } from './limits/disk-usage.ts';
export { probeSandbox } from './probe.ts';
export type * from './sandbox.ts';
