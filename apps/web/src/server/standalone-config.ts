import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

/**
 * The environment in which Next takes its settings from a standalone build, which has no next.config.ts. Next has no
 * public way to run such a build behind a server of one's own, so this does what the build's server.js does. The test
 * beside this file fails once an upgrade of Next no longer reads the variable.
 */
export async function standaloneEnvironment(dir: string): Promise<Record<string, string>> {
  const { config } = JSON.parse(await readFile(join(dir, '.next/required-server-files.json'), 'utf8'));
  return { __NEXT_PRIVATE_STANDALONE_CONFIG: JSON.stringify(config) };
}
