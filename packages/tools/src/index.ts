export * from './catalog/index.ts';
export * from './prepare-turn.ts';
export * from './read-input.ts';
export type { RepositoryFacts } from './system-prompt.ts';
export type { Tool } from './tool.ts';
