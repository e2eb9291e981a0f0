import { createHmac } from 'node:crypto';
import type { FilePatch } from '@detent/git';
import type { Anchor } from '@detent/verdicts';
import type { Vault } from '../../platform/secrets/vault.ts';
import { numberedLines } from '../rounds/diff-text.ts';
import { detectSecrets } from './detect.ts';
import { piecesOf } from './mask.ts';

export interface Hit {
  readonly kind: string;
  readonly anchor: Anchor;
  /** Tells the secret again without holding it. Keyed, so that it cannot be tried against guesses. */
  readonly fingerprint: string;
}

export interface Scan {
  /** The secrets that have an added line. One that stands in several places is one hit. */
  readonly hits: Hit[];
  /** What to mask: those, and any in the lines that were removed or stand nearby. */
  readonly pieces: string[];
}

export const fingerprintKey = (vault: Vault): Buffer => vault.derive('secret fingerprints');

/** Of its finding. */
export const titleOf = ({ kind, anchor }: Hit): string => `${kind} in ${anchor.file}`;

/** Each side of the diff is read with its context, so a key whose first line stayed as it was is still a key. */
export async function scanForSecrets(files: readonly FilePatch[], key: Buffer): Promise<Scan> {
  const hits = new Map<string, Hit>();
  const values = new Set<string>();
  for (const { path: file, hunks } of files) {
    const numbered = hunks.map(numberedLines);
    const after = numbered.flat().filter(({ sign }) => sign !== '-');
    const before = numbered
      .filter((lines) => lines.some(({ sign }) => sign === '-'))
      .flatMap((lines) => lines.filter(({ sign }) => sign !== '+'));

    for (const { value } of await detectSecrets(textOf(before), file)) values.add(value);
    for (const { kind, value, startLine, endLine } of await detectSecrets(textOf(after), file)) {
      values.add(value);
      const added = after.slice(startLine - 1, endLine).filter(({ sign }) => sign === '+');
      if (added.length === 0) continue;
      const fingerprint = createHmac('sha256', key).update(value).digest('hex');
      const anchor = { file, startLine: added[0]?.number ?? 1, endLine: added.at(-1)?.number ?? 1 };
      if (!hits.has(fingerprint)) hits.set(fingerprint, { kind, anchor, fingerprint });
    }
  }
  return { hits: [...hits.values()], pieces: [...new Set([...values].flatMap(piecesOf))] };
}

function textOf(lines: readonly { text: string }[]): string {
  return lines.map(({ text }) => text).join('\n');
}
