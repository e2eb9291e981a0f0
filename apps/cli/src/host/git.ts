import { execa } from 'execa';
import { isOlder } from './version.ts';

const oldest = '2.38';

/** Returns the version. */
export async function requireGit(): Promise<string> {
  const { failed, stdout } = await execa('git', ['--version'], { reject: false });
  const version = failed ? undefined : /\d+(\.\d+)+/.exec(stdout)?.[0];
  if (!version) throw new Error(`git was not found. Install git ${oldest} or later, and put it on the PATH.`);
  if (isOlder(version, oldest)) throw new Error(`git ${version} is too old. Install git ${oldest} or later.`);
  return version;
}
