export * from './connect.ts';
export * from './events.ts';
export * from './jobs.ts';
export * from './locks.ts';
export * from './prepared.ts';
export * from './schema/index.ts';
export * from './space-jobs.ts';
