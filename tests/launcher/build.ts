import { join } from 'node:path';
import { execa } from 'execa';

export const checkout = join(import.meta.dirname, '../..');

/** These tests run the built command, so it must not be stale. */
export async function setup(): Promise<void> {
  await execa('npm', ['run', '--silent', 'build'], { cwd: checkout, stdio: 'inherit' });
}
