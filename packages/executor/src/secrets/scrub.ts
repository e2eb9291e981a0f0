import { isUtf8 } from 'node:buffer';
import type { Stats } from 'node:fs';
import { lstat, mkdir, readlink, rename, rm, symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Checkout, Mirror } from '@detent/git';
import { readIfThere } from '../files/disk.ts';
import type { Finder } from './finder.ts';
import { placeholder, spansIn } from './masker.ts';

/** File times are coarser than the clock. */
const slackMs = 2000;
const wordReach = 200;

interface ScrubberOptions {
  readonly finder: Finder;
  readonly mirror: Mirror;
  /** The last snapshot. */
  readonly snapshot: string;
  /** The input of the model's call, as JSON. */
  readonly typed: string;
}

/**
 * Keeps secrets out of the next snapshot. It leaves what the model typed itself and what the last snapshot holds: no command
 * copied those from a secret, so they are someone's work. They are still masked wherever they are shown.
 */
export class Scrubber {
  readonly #options: ScrubberOptions;
  /** A build can put one secret into a thousand files, and git is asked about it once. */
  readonly #isSpared = new Map<string, boolean>();

  constructor(options: ScrubberOptions) {
    this.#options = options;
  }

  async holdsSecret(bytes: Buffer): Promise<boolean> {
    return (await this.#cleanBytes(bytes)) !== bytes;
  }

  /** Masks secrets in the files that are new or were written since `cleanAt`, and in their names. Gives their paths. */
  async scrub(checkout: Checkout, cleanAt: number): Promise<string[]> {
    const stored = new Set(await this.#options.mirror.listFiles(this.#options.snapshot));
    const scrubbed: string[] = [];
    for (const path of await checkout.listFiles()) {
      const file = join(checkout.root, path);
      const stats = await lstat(file).catch(() => undefined);
      if (!stats || (stored.has(path) && stats.ctimeMs < cleanAt - slackMs)) continue;
      const wasRewritten = await this.#rewrite(file, stats);
      const cleanPath = stored.has(path) ? path : await this.#clean(path);
      if (cleanPath !== path) scrubbed.push(await moveAside(checkout.root, path, cleanPath));
      else if (wasRewritten) scrubbed.push(path);
    }
    return scrubbed;
  }

  async #rewrite(file: string, stats: Stats): Promise<boolean> {
    const isLink = stats.isSymbolicLink();
    const bytes = await (isLink ? readlink(file, 'buffer') : readIfThere({ file, path: file })).catch(() => null);
    const clean = bytes && (await this.#cleanBytes(bytes));
    if (!clean || clean === bytes) return false;
    // A new file, since the old one may be read-only.
    await rm(file);
    await (isLink ? symlink(clean, file) : writeFile(file, clean, { mode: stats.mode, flag: 'wx' }));
    return true;
  }

  /** Gives the same buffer if it holds no secret. */
  async #cleanBytes(bytes: Buffer): Promise<Buffer> {
    // Latin-1 has a character for each byte, so the rest of a file survives in any encoding.
    const encoding = isUtf8(bytes) ? 'utf8' : 'latin1';
    const text = bytes.toString(encoding);
    const clean = await this.#clean(text);
    return clean === text ? bytes : Buffer.from(clean, encoding);
  }

  async #clean(text: string): Promise<string> {
    const { finder } = this.#options;
    const found = (await spansIn(finder, text)).map(([start, end]) => ({
      start,
      end,
      words: wordsAround(text, start, end),
    }));
    if (found.length === 0) return text;
    await this.#judge(found.map(({ words }) => words));
    const copied = found.filter(({ words }) => !this.#isSpared.get(words));
    const between = [0, ...copied.map(({ end }) => end)].map((from, at) => text.slice(from, copied[at]?.start));
    return between.join(placeholder);
  }

  async #judge(texts: readonly string[]): Promise<void> {
    const { mirror, snapshot, typed } = this.#options;
    const fresh = [...new Set(texts)].filter((text) => !this.#isSpared.has(text));
    const stored = new Set(await mirror.textsIn(snapshot, fresh));
    for (const text of fresh)
      this.#isSpared.set(text, stored.has(text) || typed.includes(JSON.stringify(text).slice(1, -1)));
  }
}

/** A span, widened to whole words. */
function wordsAround(text: string, start: number, end: number): string {
  let [from, to] = [start, end];
  while (start - from < wordReach && /\w/.test(text.charAt(from - 1))) from--;
  while (to - end < wordReach && /\w/.test(text.charAt(to))) to++;
  return text.slice(from, to);
}

/** Two names can be alike once they are masked, and neither file may be lost. */
async function moveAside(root: string, path: string, wanted: string): Promise<string> {
  let free = wanted;
  for (let copy = 2; await lstat(join(root, free)).catch(() => undefined); copy++) free = `${wanted}.${copy}`;
  await mkdir(dirname(join(root, free)), { recursive: true });
  await rename(join(root, path), join(root, free));
  return free;
}
