import type { FilePatch } from '@detent/git';
import type { Anchor } from '@detent/verdicts';
import type { Services } from '../../platform/services.ts';
import { numberedLines } from '../rounds/diff-text.ts';
import { detectSecrets, fingerprintOf } from './detect.ts';

export interface Hit {
  readonly kind: string;
  readonly anchor: Anchor;
  readonly fingerprint: string;
}

/** The secrets in the added lines. One that stands in several places is one hit. */
export async function scanForSecrets(services: Services, files: readonly FilePatch[]): Promise<Hit[]> {
  const hits = new Map<string, Hit>();
  for (const { path: file, hunks } of files) {
    const added = hunks.flatMap(numberedLines).filter(({ sign }) => sign === '+');
    if (added.length === 0) continue;
    const lineOf = (nth: number): number => added[Math.min(nth, added.length) - 1]?.number ?? 1;
    const secrets = await detectSecrets(added.map(({ text }) => text).join('\n'), file);
    for (const { kind, value, startLine, endLine } of secrets) {
      const fingerprint = fingerprintOf(services, value);
      const anchor = { file, startLine: lineOf(startLine), endLine: lineOf(endLine) };
      if (!hits.has(fingerprint)) hits.set(fingerprint, { kind, anchor, fingerprint });
    }
  }
  return [...hits.values()];
}
