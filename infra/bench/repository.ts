import { randomUUID } from 'node:crypto';
import { scratchRepository } from '../../packages/testkit/src/index.ts';

const fileCount = 100;
const linesPerFile = 20;

export interface SourceFile {
  readonly path: string;
  readonly lines: readonly string[];
}

export interface Repository {
  readonly path: string;
  readonly files: readonly SourceFile[];
}

/** Files of about 1 KB, whose lines an agent can know only by reading them. */
export async function createRepository(): Promise<Repository> {
  const files = Array.from({ length: fileCount }, (_, file) => ({
    path: `src/keys-${file}.js`,
    lines: Array.from({ length: linesPerFile }, (_, line) => `export const key${line} = '${randomUUID().slice(9)}';`),
  }));
  const contents = Object.fromEntries(files.map(({ path, lines }) => [path, `${lines.join('\n')}\n`]));
  return { path: (await scratchRepository(contents)).path, files };
}
