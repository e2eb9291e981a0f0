import { GitHubError } from './error.ts';

export interface GitHubHost {
  readonly apiUrl: string;
  readonly webUrl: string;
}

const repoPattern = String.raw`[\w-]+/(?!\.+(?:[/#]|$))[\w.-]+`;
const shorthand = new RegExp(String.raw`^(${repoPattern})#([1-9]\d{0,8})$`);
const linkPath = new RegExp(String.raw`^/(${repoPattern})/(pulls?|issues)/([1-9]\d{0,8})(?:[/.]|$)`, 'i');
const sourcePath = new RegExp(`^/(${repoPattern})$`);
const example = 'Paste the link to a pull request, or type owner/name#12.';

/** From addresses as people type them. With neither it is github.com; with one, the other follows from it. */
export function githubHost(given: { apiUrl?: string; webUrl?: string }): GitHubHost {
  const api = given.apiUrl?.trim() ? addressOf(given.apiUrl) : undefined;
  const web = given.webUrl?.trim() ? addressOf(given.webUrl) : undefined;
  const webUrl = (web ?? api ?? 'https://github.com').replace(/\/api\/v3$/, '');
  const cloud = cloudOf(webUrl);
  // Always https, so that a slip in typing cannot send the token in the clear.
  if (cloud) return { apiUrl: api && !cloudOf(api) ? api : `https://api.${cloud}`, webUrl: `https://${cloud}` };
  return { apiUrl: api && api !== webUrl ? api : `${webUrl}/api/v3`, webUrl };
}

/** Reads a link on GitHub or on this Detent (`ownUrl`), or `owner/name#12`. `repo` keeps the letter case typed. */
export function parsePullLink(
  typed: string,
  hosts: { webUrl: string; ownUrl: string },
): { repo: string; number: number } {
  const [, shortRepo, shortNumber] = shorthand.exec(typed.trim()) ?? [];
  if (shortRepo) return { repo: shortRepo, number: Number(shortNumber) };

  const url = urlOf(typed);
  if (!url) throw new GitHubError(`That is not a link. ${example}`);
  const home = [hosts.webUrl, hosts.ownUrl].map((each) => new URL(each)).find((each) => hostOf(each) === hostOf(url));
  const [, repo, kind, number] = linkPath.exec(home ? pathBelow(home, url.pathname) : url.pathname) ?? [];
  if (!home && (repo || typed.includes('://'))) {
    throw new GitHubError(
      `That link is on ${url.host}, but this workspace uses ${new URL(hosts.webUrl).host}. Paste a link from there, or ask an admin to change the GitHub connection.`,
    );
  }
  if (!home || !repo) throw new GitHubError(`That is not a link to a pull request. ${example}`);
  if (kind?.toLowerCase() === 'issues') throw new GitHubError(`That is a link to an issue. ${example}`);
  return { repo, number: Number(number) };
}

/** `owner/name`, if a git source (https, ssh or scp style) is on that GitHub. */
export function repositoryOn(webUrl: string, source: string): string | undefined {
  const address = source.trim().replace(/^([^/:]+):(?!\/\/)\/?/, 'ssh://$1/');
  if (!URL.canParse(address)) return undefined;
  const [url, home] = [new URL(address), new URL(webUrl)];
  // SSH has a port of its own, and on github.com a second host for networks that allow only port 443.
  const isThere =
    url.protocol === 'ssh:'
      ? url.hostname.toLowerCase().replace(/^ssh\./, '') === home.hostname
      : /^https?:$/.test(url.protocol) && hostOf(url) === hostOf(home);
  return isThere ? sourcePath.exec(pathBelow(home, url.pathname).replace(/(\.git)?\/*$/, ''))?.[1] : undefined;
}

function addressOf(typed: string): string {
  const url = urlOf(typed);
  if (!url) throw new GitHubError('That is not a web address. Type one such as https://github.example.com.');
  return url.origin + url.pathname.replace(/\/+$/, '');
}

/** The site's host, if the address is on one that GitHub runs itself. */
function cloudOf(address: string): string | undefined {
  return /^(?:api\.|www\.)?(github\.com|[\w-]+\.ghe\.com)$/.exec(new URL(address).host)?.[1];
}

function urlOf(typed: string): URL | undefined {
  const address = typed.trim().replace(/^(?![a-z]+:\/\/)/i, 'https://');
  return /^https?:/i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
}

function hostOf(url: URL): string {
  return url.host.replace(/^www\./, '');
}

function pathBelow(home: URL, path: string): string {
  const prefix = home.pathname.replace(/\/$/, '');
  return path.startsWith(`${prefix}/`) ? path.slice(prefix.length) : path;
}
