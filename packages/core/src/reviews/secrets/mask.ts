import type { Services } from '../../platform/services.ts';
import { rowsIn } from '../findings/read.ts';
import { detectSecrets, fingerprintOf, type Secret } from './detect.ts';

const masked = '[secret]';

/** Line by line, so that a key of many lines is also hidden in a diff. */
export function maskSecrets(text: string, secrets: readonly Secret[]): string {
  const parts = secrets.flatMap(({ value }) => value.split('\n').map((line) => line.trim()));
  return parts.filter((part) => part.length >= 8).reduce((sofar, part) => sofar.replaceAll(part, masked), text);
}

/** For what is written about a review, and may be published: without what looks like a secret, or was found to be one. */
export async function withoutSecrets(services: Services, spaceId: string, text: string): Promise<string> {
  const cleaned = maskSecrets(text, await detectSecrets(text));
  const known = new Set((await rowsIn(services.db, spaceId)).flatMap(({ fingerprint }) => fingerprint ?? []));
  if (known.size === 0) return cleaned;
  return cleaned.replace(/[\w+/-]{16,}=*/g, (word) => (known.has(fingerprintOf(services, word)) ? masked : word));
}
