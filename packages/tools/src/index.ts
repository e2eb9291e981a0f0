export * from './catalog/index.ts';
export { decidesApprovals, type OutsideTool } from './outside.ts';
export * from './prepare-turn.ts';
export * from './read-input.ts';
export { commandActs } from './shell/acts.ts';
export { rulePrefix } from './shell/prefix.ts';
export type { RepositoryFacts } from './system-prompt.ts';
export type { Tool } from './tool.ts';
