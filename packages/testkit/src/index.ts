export * from './database.ts';
export * from './git-server.ts';
export type { FakePull } from './github/fake-pull.ts';
export type { FakeRepository } from './github/fake-repository.ts';
export { type FakeGitHub, startFakeGitHub } from './github/server.ts';
export * from './loopback.ts';
export { type ScriptedModel, startScriptedModel } from './model/server.ts';
export {
  call,
  cutOff,
  decline,
  drop,
  fail,
  type Gate,
  gate,
  type Quirk,
  quirks,
  reply,
  type SeenRequest,
  type Step,
  say,
  stall,
  think,
  unfinished,
  withQuirks,
  withUsage,
} from './model/steps.ts';
export * from './port.ts';
export * from './repository.ts';
