import { withQuery } from '~/shared/client/paths.ts';
import { goInPlace } from './in-place-link.tsx';

/** Merges into the address as it is now, which the last render may not have seen yet. An empty value removes a part. */
export function changeQuery(changes: object): void {
  const merged = { ...Object.fromEntries(new URLSearchParams(location.search)), ...changes };
  goInPlace(withQuery(location.pathname, merged));
}
