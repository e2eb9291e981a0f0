import { posix } from 'node:path';
import { GitError } from './error.ts';

export function isObjectId(text: string): boolean {
  return /^[0-9a-f]{40}$/.test(text);
}

/** Only full ids reach git's command line, so a revision can never be an option or an expression. */
export function objectId(text: string): string {
  if (!isObjectId(text)) throw new GitError(`"${text}" is not a full commit id.`);
  return text;
}

/** The rules of git-check-ref-format(1). */
export function isRefName(name: string): boolean {
  return !/[\p{Cc} ~^:?*[\\]|\.\.|@\{|\.$|^@$/u.test(name) && name.split('/').every(isRefComponent);
}

function isRefComponent(part: string): boolean {
  return part !== '' && !part.startsWith('.') && !part.endsWith('.lock');
}

export function branchRef(name: string): string {
  if (!isRefName(name) || name.startsWith('-') || name === 'HEAD') {
    throw new GitError(`"${name}" cannot be the name of a branch. Use letters, digits, dashes and slashes.`);
  }
  return `refs/heads/${name}`;
}

/** A path as git spells it, `.` for the top, or null if it leads out of the repository. */
export function pathInTree(path: string): string | null {
  const normal = posix.normalize(path);
  return /^(\/|\.\.(\/|$))|\0/.test(normal) ? null : normal.replace(/\/$/, '');
}

export function requirePathInTree(path: string): string {
  const inside = pathInTree(path);
  if (inside === null) throw new GitError(`"${path}" is outside the repository. Give a path relative to its top.`);
  return inside;
}

/** A raw path is latin1, one character for each byte, so that a name in any encoding survives. */
export function toRaw(path: string): string {
  return Buffer.from(path).toString('latin1');
}

export function fromRaw(raw: string): string {
  return Buffer.from(raw, 'latin1').toString();
}
