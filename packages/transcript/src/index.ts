export * from './dialogue.ts';
export * from './entries.ts';
