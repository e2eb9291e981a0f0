import { closedHosts, fixedAddresses, formatTarget, targetOfUrl, withMirrors } from '@detent/modes';
import { peek } from '@detent/proxy';
import type { Toolchain } from './toolchain.ts';

/** Asks a source where it keeps its files. Gives nothing if the source has no such sample. */
export async function downloadOrigins(
  source: string,
  { path, link }: NonNullable<Toolchain['sample']>,
  env: NodeJS.ProcessEnv,
): Promise<string[]> {
  if (!/^https?:/i.test(source)) return [];
  const page = new URL(path, source.replace(/\/?$/, '/'));
  const policy = withMirrors({ ...closedHosts, network: true }, [source]);
  const { location, text } = await peek(page, policy, { env, maxBytes: link ? 64 * 1024 : 0 });
  const named = location ?? link?.exec(text)?.[1];
  if (!named || !URL.canParse(named, page.href)) return [];
  const url = new URL(named, page);
  const target = targetOfUrl(url.href);
  // A source's word must not open the server's own ports, unless that is where the source is.
  if (!target || (fixedAddresses(target.hostname) && url.hostname !== page.hostname)) return [];
  return [`${url.protocol}//${formatTarget(target)}`];
}
