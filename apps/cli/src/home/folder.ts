import { existsSync } from 'node:fs';
import { access, chmod, constants, mkdir, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { explain } from '../explain.ts';

/** Makes the data folder if it is new, private to its owner. */
export async function openHome(home: string): Promise<void> {
  try {
    await mkdir(home, { recursive: true, mode: 0o700 });
    await access(home, constants.R_OK | constants.W_OK | constants.X_OK);
  } catch (error) {
    throw new Error(
      `Cannot write to the data folder ${home} (${explain(error)}). Set DETENT_HOME to one that you own.`,
    );
  }
  if (existsSync(restoreMark(home))) {
    throw new Error(
      `A restore into ${home} is under way, or was cut short. Wait for it, or empty the folder and restore again.`,
    );
  }
  // A folder with other things in it, such as /tmp, is not ours to close. Nor is another user's.
  const { uid } = await stat(home);
  if (uid === process.getuid?.() && (await readdir(home)).length === 0) await chmod(home, 0o700);
}

/** Exists from the start of a restore to its end. It is among the mirrors, which every machine sees. */
export function restoreMark(home: string): string {
  return join(home, 'mirrors/.restoring');
}

export async function privacyWarning(home: string): Promise<string | undefined> {
  const { mode } = await stat(home);
  return mode & 0o077 ? `Other users can look into the data folder ${home}. Close it with chmod 700.` : undefined;
}
