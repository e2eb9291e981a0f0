export { inheritedVariables } from './environment.ts';
export { SandboxError } from './error.ts';
export { removeFolder } from './folders.ts';
export { masked, plainText } from './output/filters.ts';
export { type Recorded, Recorder } from './output/recorder.ts';
export { probeSandbox } from './probe.ts';
export type * from './sandbox.ts';
