/** Where to go after signing in. Anyone can write a link, so only a path on this site counts. */
export function nextAddress(signInUrl: string): string {
  const { origin, searchParams } = new URL(signInUrl);
  const next = searchParams.get('next') ?? '';
  const url = next.startsWith('/') && URL.canParse(next, origin) ? new URL(next, origin) : undefined;
  // The whole address, because a path alone can start with two slashes.
  return url?.origin === origin ? url.href : `${origin}/`;
}
