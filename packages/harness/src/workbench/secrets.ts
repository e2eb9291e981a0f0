import { lstat, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import type { Secret } from '@detent/core';
import type { Checkout } from '@detent/git';
import { masked } from '@detent/sandbox';
import { readIfThere, writeInPlace } from './files.ts';
import { locate } from './paths.ts';

/** `test`, `3000` and `production` are settings. Masking them would garble all other output. */
const isPlainSetting = /^(.{0,5}|[a-z]{0,11})$/s;

/** A repository's secrets, for its commands and nothing else. */
export class Secrets {
  readonly variables: Record<string, string>;
  readonly files: readonly Secret[];
  /** Each text that must not be shown or stored. */
  readonly values: readonly string[];

  constructor(secrets: readonly Secret[]) {
    const variables = secrets.filter(({ kind }) => kind === 'variable');
    this.variables = Object.fromEntries(variables.map(({ name, value }) => [name, value]));
    this.files = secrets.filter(({ kind }) => kind === 'file');
    const candidates = [...variables.map(({ value }) => value), ...this.files.flatMap(({ value }) => valuesIn(value))];
    this.values = [...new Set(candidates.map((value) => value.trim()))].filter((value) => !isPlainSetting.test(value));
  }

  get any(): boolean {
    return this.files.length > 0 || Object.keys(this.variables).length > 0;
  }

  mask(text: string): string {
    return masked(this.values)(text, true);
  }

  /** The secret files are on disk only while a command runs. */
  async whileOnDisk<Result>(root: string, command: () => Promise<Result>): Promise<Result> {
    try {
      await this.#removeFiles(root);
      for (const { name, value } of this.files) await writeInPlace(await locate(root, name), value);
      return await command();
    } finally {
      await this.#removeFiles(root);
    }
  }

  /** Masks secrets that a command copied into files of the repository, before a snapshot can keep them. Gives those files. */
  async scrub(checkout: Checkout, since: number, earlier: (path: string) => Promise<Buffer | null>): Promise<string[]> {
    if (this.values.length === 0) return [];
    const asBytes = this.values
      .map((value) => Buffer.from(value).toString('latin1'))
      .sort((a, b) => b.length - a.length);
    const scrubbed: string[] = [];
    for (const path of await checkout.listFiles({})) {
      const located = { path, file: join(checkout.root, path) };
      const stats = await lstat(located.file).catch(() => undefined);
      if (!stats?.isFile() || stats.ctimeMs < since) continue;
      const content = (await readIfThere(located).catch(() => null))?.toString('latin1') ?? '';
      const present = asBytes.filter((value) => content.includes(value));
      // A value that the file held before is no secret from the repository, and is part of someone's work.
      const before = present.length > 0 ? (await earlier(path))?.toString('latin1') : undefined;
      const leaked = present.filter((value) => !before?.includes(value));
      if (leaked.length === 0) continue;
      await writeInPlace(
        located,
        Buffer.from(
          leaked.reduce((text, value) => text.replaceAll(value, '[secret]'), content),
          'latin1',
        ),
      );
      scrubbed.push(path);
    }
    return scrubbed;
  }

  async #removeFiles(root: string): Promise<void> {
    for (const { name } of this.files) {
      const at = name.lastIndexOf('/') + 1;
      // The command may have put a link in the file's place, or in its folder's.
      const folder = await locate(root, name.slice(0, at)).catch(() => undefined);
      if (folder) await rm(join(folder.file, name.slice(at)), { force: true, recursive: true });
    }
  }
}

/** The values of a .env, JSON or YAML file, and any line that is one long token, as in a key. */
function valuesIn(content: string): string[] {
  const assigned = Object.values(parseEnv(content.replace(/^\uFEFF/, ''))).filter((value) => value !== undefined);
  const keyed = content.matchAll(/"\s*:\s*"((?:[^"\\\n]|\\.)+)"|^[ \t]*[\w.-]+:[ \t]+["']?([^\s"']+)/gm);
  const tokens = content.split(/\r?\n/).filter((line) => /^\s*[\w+/.-]{8,}=*\s*$/.test(line));
  return [...assigned, ...[...keyed].map(([, json, yaml]) => json ?? yaml ?? ''), ...tokens];
}
