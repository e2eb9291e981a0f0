import { fixedAddresses } from './addresses.ts';
import { targetOfUrl } from './target.ts';

const scpStyle = /^(?:[\w.-]+@)?([\w.-]+):(?!\/\/)/;

/**
 * The addresses at which a git remote's host is reached. Commands have no SSH key of the server's, so they fetch from an
 * SSH remote's host over HTTPS.
 */
export function urlsOfRemote(remote: string): string[] {
  const scpHost = scpStyle.exec(remote)?.[1];
  const url = scpHost ? `ssh://${scpHost}` : remote;
  const target = targetOfUrl(url);
  if (!target) return [];
  // At a bare address, and on this machine, port 443 may belong to anything.
  return /^https?:/i.test(url) || fixedAddresses(target.hostname) ? [url] : [url, `https://${target.hostname}`];
}
