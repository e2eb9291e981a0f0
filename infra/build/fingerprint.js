import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './checkout.js';

const manifests = ['package.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml'];

/** Names that a build writes or does not read. */
const notSource = /^(\..*|node_modules|dist|next-env\.d\.ts|.*\.tsbuildinfo|.*\.test\.tsx?)$/;

export function dependenciesFingerprint() {
  return fingerprint(manifests);
}

/** Walks the folders itself, as a downloaded archive has no git to ask. */
export function sourceFingerprint() {
  const sources = ['apps', 'packages', 'infra/build'].flatMap(sourcesUnder);
  return fingerprint([...manifests, 'turbo.json', 'tsconfig.base.json', ...sources.sort()]);
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function sourcesUnder(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !notSource.test(name))
    .flatMap((entry) => (entry.isDirectory() ? sourcesUnder(join(folder, entry.name)) : join(folder, entry.name)));
}

/** @param {string[]} files */
function fingerprint(files) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest('hex').slice(0, 16);
}
