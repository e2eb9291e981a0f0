import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** What these scripts remember between runs. */
export const cache = join(root, 'node_modules/.cache/detent');

/** Where `npm test` puts programs from conda-forge. */
export const testPrograms = join(cache, 'programs');

/** @type {{ packageManager: string, engines: { node: string }, version: string }} */
export const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/**
 * Runs a script's body on a supported Node, and reports its failure in a line.
 * @param {() => Promise<unknown>} body
 */
export async function main(body) {
  try {
    const oldest = manifest.engines.node.replace('>=', '');
    if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
      throw new Error(`Node ${process.versions.node} is too old. Install Node ${oldest} or later.`);
    }
    await body();
  } catch (error) {
    console.error(`detent: ${error instanceof Error ? error.message : error}`);
    process.exit(1);
  }
}
