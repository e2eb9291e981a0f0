import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Services } from '@detent/core/platform';
import { type LostSecret, mirrorOf, openSecrets, type Secret, type Worktree } from '@detent/core/worker';
import { masked } from './output/filters.ts';
import { writeInPlace } from './files.ts';
import { locate } from './paths.ts';
import { secretTexts } from './secret-texts.ts';

const isOpen = (secret: Secret | LostSecret): secret is Secret => 'value' in secret;

/** A repository's secrets, for its commands and nothing else. */
export class Secrets {
  readonly variables: Record<string, string>;
  /** A lost one's path is still kept out of the repository. */
  readonly files: readonly (Secret | LostSecret)[];
  readonly lost: readonly LostSecret[];
  /** Each text that must not be shown or stored. */
  readonly values: readonly string[];

  /** A text that the repository's own files hold is no secret, and masking it there would spoil someone's work. */
  static async open(
    services: Services,
    { repoId, snapshot, isFork }: Pick<Worktree, 'repoId' | 'snapshot' | 'isFork'>,
  ): Promise<Secrets> {
    const secrets = isFork ? [] : await openSecrets(services, repoId);
    const texts = secretTexts(secrets.filter(isOpen));
    const inRepository = await mirrorOf(services, repoId).textsIn(snapshot, texts);
    return new Secrets(
      secrets,
      texts.filter((text) => !inRepository.includes(text)),
    );
  }

  private constructor(secrets: readonly (Secret | LostSecret)[], values: readonly string[]) {
    const variables = secrets.filter(isOpen).filter(({ kind }) => kind === 'variable');
    this.variables = Object.fromEntries(variables.map(({ name, value }) => [name, value]));
    this.files = secrets.filter(({ kind }) => kind === 'file');
    this.lost = secrets.filter((secret) => 'problem' in secret);
    this.values = values;
  }

  get any(): boolean {
    return this.files.length > 0 || this.lost.length > 0 || Object.keys(this.variables).length > 0;
  }

  mask(text: string): string {
    return masked(this.values)(text, true);
  }

  /** The secret files are on disk only while a command runs. */
  async whileOnDisk<Result>(root: string, command: () => Promise<Result>): Promise<Result> {
    try {
      await this.#removeFiles(root);
      for (const { name, value } of this.files.filter(isOpen)) await writeInPlace(await locate(root, name), value);
      return await command();
    } finally {
      await this.#removeFiles(root);
    }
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
