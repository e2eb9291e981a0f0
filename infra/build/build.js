import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { cache, manifest, root } from './checkout.js';
import { dependenciesFingerprint, sourceFingerprint } from './fingerprint.js';
import { alone, hold, otherHolders } from './holders.js';
import { pnpm } from './pnpm.js';

const dist = join(root, 'dist');
const builds = join(cache, 'builds');
const running = join(cache, 'running');
const building = join(cache, 'building');

/** What the package holds: each output, and its place in it. */
const contents = {
  'apps/cli/dist': '.',
  'apps/web/.next/standalone': 'web',
  'apps/web/.next/static': 'web/apps/web/.next/static',
  'packages/db/migrations': 'migrations',
};

export function install() {
  return alone(building, installIfChanged);
}

/**
 * Brings `dist` up to date with the sources.
 * @returns {Promise<string>} the build's id
 */
export async function build() {
  const id = sourceFingerprint();
  const isCurrent = () => existsSync(join(builds, id)) && readStamp(join(dist, 'build-id')) === id;
  if (isCurrent()) return id;
  await alone(building, async () => {
    if (isCurrent()) return;
    if (!existsSync(join(builds, id))) await compile(join(builds, id));
    remove(dist);
    await cp(join(builds, id), dist, { recursive: true });
    writeFileSync(join(dist, 'build-id'), id);
    removeIdleBuilds(id);
  });
  return id;
}

/**
 * A copy of the build that no rebuild touches while this process lives.
 * @param {string} id
 */
export function keepBuild(id) {
  try {
    hold(join(running, id));
  } catch {
    // A checkout that this user may only read still starts.
  }
  return join(builds, id);
}

async function installIfChanged() {
  const stamp = join(cache, 'installed');
  const wanted = dependenciesFingerprint();
  // `npm install` removes the packages that only pnpm knows of, but not the stamp.
  if (readStamp(stamp) === wanted && existsSync(join(root, 'node_modules/next'))) return;
  await step('Installing dependencies', ['install', '--frozen-lockfile', '--yes']);
  mkdirSync(cache, { recursive: true });
  writeFileSync(stamp, wanted);
}

/** @param {string} target */
async function compile(target) {
  await installIfChanged();
  // Turbo restores cached outputs over whatever is there.
  for (const output of Object.keys(contents).filter((path) => path.startsWith('apps/'))) remove(join(root, output));
  await step('Building (a minute or two the first time)', [
    'exec',
    'turbo',
    'run',
    'build',
    '--output-logs=errors-only',
  ]);

  const draft = join(cache, 'draft');
  remove(draft);
  for (const [from, to] of Object.entries(contents)) {
    // `npm pack` drops links.
    await cp(join(root, from), join(draft, to), { recursive: true, dereference: true });
  }
  writeFileSync(join(draft, 'package.json'), JSON.stringify({ version: manifest.version, type: 'module' }));
  mkdirSync(builds, { recursive: true });
  renameSync(draft, target);
}

/**
 * Reports on stderr, which keeps the output of `npm pack` fit for scripts.
 * @param {string} title
 * @param {string[]} args
 */
async function step(title, args) {
  console.error(title);
  const began = performance.now();
  await pnpm(args, { quiet: true });
  console.error(`  done in ${Math.round((performance.now() - began) / 1000)} s`);
}

/** @param {string} current */
function removeIdleBuilds(current) {
  for (const id of readdirSync(builds)) {
    if (id === current || otherHolders(join(running, id)).length > 0) continue;
    remove(join(builds, id));
    remove(join(running, id));
  }
}

/** @param {string} file */
function readStamp(file) {
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

/** @param {string} path */
function remove(path) {
  rmSync(path, { recursive: true, force: true });
}
