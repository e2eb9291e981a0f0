import { join } from 'node:path';

export type Part = 'web' | 'worker';

/** Paths in the built package, where every bundle lies in one folder. */
export const migrationsFolder = join(import.meta.dirname, 'migrations');
export const pagesFolder = join(import.meta.dirname, 'web/apps/web');

export function scriptOf(part: Part | 'prepare'): string {
  return join(import.meta.dirname, `${part}.js`);
}
