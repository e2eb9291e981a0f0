export * from './confinement.ts';
export * from './contract.ts';
export * from './effects.ts';
export * from './guard.ts';
export * from './mode.ts';
export * from './profiles.ts';
export * from './prompt.ts';
export * from './surface.ts';
