export { inheritedVariables } from './environment.ts';
export { SandboxError } from './error.ts';
export { masked } from './output/filters.ts';
export { probeSandbox } from './probe.ts';
export type { RunOptions, RunResult, Sandbox, SandboxStatus, Session, SessionOptions } from './sandbox.ts';
export { removeFolder } from './scratch.ts';
