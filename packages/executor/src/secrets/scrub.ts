import { lstat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Checkout } from '@detent/git';
import { readIfThere, writeInPlace } from '../files/disk.ts';

/** File times are coarser than the clock. */
const slackMs = 2000;

/** The last snapshot: when the files were equal to it, and which it holds. */
interface Clean {
  readonly at: number;
  readonly paths: ReadonlySet<string>;
}

/** Masks secrets in the files that the next snapshot would add or change. Gives the paths that held one. */
export async function scrub(checkout: Checkout, secrets: readonly string[], clean: Clean): Promise<string[]> {
  // One character per byte, so that the rest of a file survives in any encoding.
  const longestFirst = secrets.map((text) => Buffer.from(text).toString('latin1')).sort((a, b) => b.length - a.length);
  const scrubbed: string[] = [];
  for (const path of await checkout.listFiles()) {
    const located = { path, file: join(checkout.root, path) };
    const stats = await lstat(located.file).catch(() => undefined);
    if (!stats?.isFile() || (clean.paths.has(path) && stats.ctimeMs < clean.at - slackMs)) continue;
    const content = (await readIfThere(located).catch(() => null))?.toString('latin1') ?? '';
    const masked = longestFirst.reduce((text, secret) => text.replaceAll(secret, '[secret]'), content);
    if (masked === content) continue;
    await writeInPlace(located, Buffer.from(masked, 'latin1'));
    scrubbed.push(path);
  }
  return scrubbed;
}
