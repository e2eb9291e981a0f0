import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { execa } from 'execa';

/** What is not a checkout goes on as it is: it may be a bare repository or a URL, and adding it says what is wrong. */
export async function sourceOf(typed: string): Promise<string> {
  if (!existsSync(typed) && /^~|:/.test(typed)) return typed;
  return (await checkoutAround(typed)) ?? resolve(typed);
}

export function checkoutAround(folder: string): Promise<string | undefined> {
  return askGit(folder, 'rev-parse', '--show-toplevel');
}

/** Undefined where git fails or says nothing. */
export async function askGit(folder: string, ...args: string[]): Promise<string | undefined> {
  const { failed, stdout } = await execa('git', ['-C', folder, ...args], { reject: false });
  return failed || stdout === '' ? undefined : stdout;
}
