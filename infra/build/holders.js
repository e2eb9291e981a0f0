import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Leaves this process's id in `folder`, where it counts for as long as the process lives.
 * @param {string} folder
 * @returns {() => void} lets go sooner
 */
export function hold(folder) {
  const file = join(folder, String(process.pid));
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, '');
  const release = () => {
    process.off('exit', release);
    rmSync(file, { force: true });
  };
  process.once('exit', release);
  return release;
}

/**
 * The other living processes that hold `folder`.
 * @param {string} folder
 */
export function otherHolders(folder) {
  mkdirSync(folder, { recursive: true });
  return readdirSync(folder)
    .map(Number)
    .filter((pid) => pid !== process.pid && isAlive(pid));
}

/**
 * Runs `work` once no other process holds `folder`.
 * @param {string} folder
 * @param {() => Promise<void>} work
 */
export async function alone(folder, work) {
  for (let tries = 0; ; tries++) {
    const release = hold(folder);
    const [other] = otherHolders(folder);
    if (!other) return work().finally(release);
    release();
    if (tries === 0) console.error(`Waiting for process ${other}, which is building in this checkout (${folder})`);
    // A random wait parts two that arrived together.
    await sleep(200 + Math.random() * 300);
  }
}

/** @param {number} pid */
function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === 'EPERM';
  }
}
