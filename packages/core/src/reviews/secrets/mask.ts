import type { Services } from '../../platform/services.ts';
import { rowsIn } from '../findings/read.ts';
import { detectSecrets, fingerprintOf, type Secret } from './detect.ts';

const masked = '[secret]';
const shortest = 8;

/** Line by line, so that a key of many lines is also hidden in a diff. It is one pass, however many secrets there are. */
export function maskSecrets(text: string, secrets: readonly Secret[]): string {
  const lines = secrets.flatMap(({ value }) => value.split('\n').map((line) => line.trim()));
  const hidden = new Set(lines.filter(({ length }) => length >= shortest));
  if (hidden.size === 0) return text;
  const openings = new Set([...hidden].map((line) => line.slice(0, shortest)));
  const lengths = [...new Set([...hidden].map(({ length }) => length))].sort((one, other) => other - one);

  const kept: string[] = [];
  let from = 0;
  for (let at = 0; at < text.length; at = Math.max(at + 1, from)) {
    if (!openings.has(text.slice(at, at + shortest))) continue;
    const length = lengths.find((each) => hidden.has(text.slice(at, at + each)));
    if (!length) continue;
    kept.push(text.slice(from, at));
    from = at + length;
  }
  return [...kept, text.slice(from)].join(masked);
}

/** For what is written about a review, and may be published: without what looks like a secret, or was found to be one. */
export async function withoutSecrets(services: Services, spaceId: string, text: string): Promise<string> {
  const cleaned = maskSecrets(text, await detectSecrets(text));
  const known = new Set((await rowsIn(services.db, spaceId)).flatMap(({ fingerprint }) => fingerprint ?? []));
  if (known.size === 0) return cleaned;
  return cleaned.replace(/[\w+/-]{16,}=*/g, (word) => (known.has(fingerprintOf(services, word)) ? masked : word));
}
