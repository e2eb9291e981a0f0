import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { bubblewrap, type Installation, installProgram } from '@detent/postgres';
import which from 'which';
import { explain } from '../explain.ts';

/** The sandbox is optional, so it is offered once, and a refusal or a failure stops nothing. */
export async function offerBubblewrap(installation: Installation): Promise<void> {
  const offered = join(installation.programsDir, 'bubblewrap-offered');
  if (process.platform !== 'linux' || existsSync(offered) || (await which('bwrap', { nothrow: true }))) return;
  try {
    await installProgram(bubblewrap, installation);
  } catch (error) {
    installation.signal?.throwIfAborted();
    installation.report(`${explain(error)}\nUntil then there is no sandbox, and Detent asks before it runs a command.`);
  }
  await mkdir(installation.programsDir, { recursive: true });
  await writeFile(offered, '');
}
