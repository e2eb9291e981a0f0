import { execFile } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { promisify } from 'node:util';
import { eventually } from './team.ts';

/** A command that goes on until it is killed, and that can be found among the host's processes. */
export function lingering() {
  const command = `sleep ${randomInt(10 ** 8, 10 ** 9)}`;
  async function isRunning() {
    const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'args=']);
    return stdout.split('\n').some((line) => line.trim() === command);
  }
  return { command, started: () => eventually(isRunning), ended: () => eventually(async () => !(await isRunning())) };
}
