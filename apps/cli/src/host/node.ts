import { engines } from '../../../../package.json';
import { isOlder } from './version.ts';

/** Returns the version. */
export function requireNode(): string {
  const oldest = engines.node.replace('>=', '');
  const version = process.versions.node;
  if (isOlder(version, oldest)) throw new Error(`Node ${version} is too old. Install Node ${oldest} or later.`);
  return version;
}
