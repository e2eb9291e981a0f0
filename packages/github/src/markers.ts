import { unescape as decode } from 'node:querystring';

/** What a review or comment of Detent's carries, hidden in its first line, where no quoted text can be. */
export interface Marker {
  readonly verdictId: string;
  readonly findingIds: readonly string[];
}

export function writeMarker({ verdictId, findingIds }: Marker): string {
  return `<!-- detent ${[verdictId, ...findingIds].map(encodeURIComponent).join(' ')} -->`;
}

/** Anyone can type a marker, so it counts only in what Detent's own account wrote. */
export function readMarker(
  post: { body?: string | null; user?: { login: string } | null },
  ownLogin: string,
): Marker | undefined {
  const ids = post.user?.login === ownLogin ? /^<!-- detent (.+?) -->/.exec(post.body ?? '')?.[1] : undefined;
  const [verdictId, ...findingIds] = ids?.split(' ').map((id) => decode(id)) ?? [];
  return verdictId ? { verdictId, findingIds } : undefined;
}
