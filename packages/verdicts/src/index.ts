export * from './axes.ts';
export * from './finding.ts';
export * from './same-fault.ts';
export * from './settings.ts';
export * from './verdict.ts';
