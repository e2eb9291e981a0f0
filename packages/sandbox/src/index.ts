export { inheritedVariables } from './environment.ts';
export { SandboxError } from './error.ts';
export { removeFolder } from './folders.ts';
export { probeSandbox } from './probe.ts';
export type * from './sandbox.ts';
