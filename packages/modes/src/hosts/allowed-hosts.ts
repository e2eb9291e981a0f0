import ipaddr from 'ipaddr.js';
import { type Address, addressKind, destinationOf, ipOf, ipVersion, isSameAddress, isWithin } from './addresses.ts';
import { canonicalHostname, isPort, type Target, targetOfUrl } from './target.ts';

/** An entry of a workspace's allowed hosts, or the host of a rule. `text` is how it is stored and shown. */
export type AllowedHost = { readonly text: string; readonly port?: number } & (
  | { readonly range: [Address, number] }
  | { readonly hostname: string }
  | { readonly under: string }
);

type Parsed = AllowedHost | { readonly problem: string };

const examples = 'Enter a host such as docs.internal, 10.0.0.5:8080, *.internal or 10.0.0.0/8.';
const hostAndPort = /^(\*\.)?(\[[^\]]*\]|[^:]*)(?::(\d+))?$/;
const mappedPrefixBits = 96;

/** `host`, `host:port`, `*.domain` or a CIDR range. People paste whole addresses too, of which the host is kept. */
export function parseAllowedHost(typed: string): Parsed {
  const [, authority, path = ''] = /^https?:\/\/([^/?#]*)(.*)$/is.exec(typed) ?? [];
  const isRange = authority !== undefined && ipVersion(authority) && /^\/\d+$/.test(path);
  if (isRange) return { problem: `Write a range without its scheme, as ${authority}${path}.` };
  if (authority !== undefined) return parseHost(authority);
  return typed.includes('/') ? parseRange(typed) : parseHost(ipVersion(typed) === 6 ? `[${typed}]` : typed);
}

/** The subject of a rule on a host. A rule is applied before a name is looked up, so it cannot be about a range. */
export function parseHostSubject(typed: string): { readonly host: string } | { readonly problem: string } {
  const parsed = parseAllowedHost(typed.trim());
  if ('problem' in parsed) return parsed;
  if (!('range' in parsed)) return { host: parsed.text };
  return {
    problem: 'A rule cannot name a range. Enter a host such as example.com, example.com:8443 or *.example.com.',
  };
}

function parseRange(typed: string): Parsed {
  const [start = ''] = typed.split('/');
  const version = ipVersion(start);
  if (!version) return { problem: `“${typed}” is neither a host nor a range. Paths cannot be allowed. ${examples}` };
  if (!ipaddr.isValidCIDR(typed)) {
    return { problem: `“${typed}” is no range: after the slash comes a number from 0 to ${version === 4 ? 32 : 128}.` };
  }
  const range = ipaddr.parseCIDR(typed);
  const [address, bits] = range;
  if (address.range() === 'ipv4Mapped' && bits >= mappedPrefixBits)
    return parseRange(`${ipaddr.process(start)}/${bits - mappedPrefixBits}`);
  const first = (version === 4 ? ipaddr.IPv4 : ipaddr.IPv6).networkAddressFromCIDR(typed).toString();
  const text = `${first}/${bits}`;
  if (first === address.toString()) return { text, range };
  return {
    problem: `“${typed}” starts in the middle of its range. Enter ${text} for the range, or ${start} for that host.`,
  };
}

function parseHost(typed: string): Parsed {
  const [, wildcard = '', name = '', digits] = hostAndPort.exec(typed) ?? [];
  const port = digits === undefined ? undefined : Number(digits);
  if (port !== undefined && !isPort(port)) return { problem: `The port of “${typed}” must be from 1 to 65535.` };
  if (name.includes('*') || name.startsWith('.')) {
    return {
      problem: `In “${typed}”, a wildcard must come first and stand for whole names, as in *.internal. For addresses, use a range such as 10.0.0.0/8.`,
    };
  }
  const hostname = canonicalHostname(name);
  // Shorthands such as `10.1`, which a URL reads as 10.0.0.1, are seldom what was meant.
  if (!hostname || (ipOf(hostname) && (wildcard || !ipOf(name))))
    return { problem: `“${typed}” is not a host. ${examples}` };
  const text = `${wildcard}${hostname}${port ? `:${port}` : ''}`;
  return wildcard ? { text, under: hostname, port } : { text, hostname, port };
}

/** What cannot be read is left out, and so allows nothing. */
export function readAllowedHosts(texts: readonly string[]): AllowedHost[] {
  return texts.map(parseAllowedHost).filter((entry) => 'text' in entry);
}

/** Whether the entry covers a canonical target as it is written, with no lookup. */
export function coversTarget(entry: AllowedHost, { hostname, port }: Target): boolean {
  if ((entry.port ?? port) !== port) return false;
  const ip = ipOf(hostname);
  if (ip) return coversAddress(entry, ip, port);
  return 'under' in entry ? hostname.endsWith(`.${entry.under}`) : 'hostname' in entry && entry.hostname === hostname;
}

/** Each request of a command meets every rule, so a rule's host is read once. */
const readSubjects = new WeakMap<object, AllowedHost[]>();

export function subjectCovers(subject: { readonly host: string }, target: Target): boolean {
  const entries = readSubjects.get(subject) ?? readAllowedHosts([subject.host]);
  readSubjects.set(subject, entries);
  return entries.some((entry) => coversTarget(entry, target));
}

/** Whether the entry covers this address, whichever name led to it. */
export function coversAddress(entry: AllowedHost, ip: string, port: number): boolean {
  if ('under' in entry || (entry.port ?? port) !== port) return false;
  if ('range' in entry) return isWithin(destinationOf(ip), entry.range);
  const own = entry.hostname === 'localhost' ? ['127.0.0.1', '::1'] : [ipOf(entry.hostname) ?? []].flat();
  return own.some((address) => isSameAddress(address, ip));
}

/** Whether listing the entry opens `ip`, which the target resolved to, though that address is not public. */
export function opensAddress(entry: AllowedHost, target: Target, ip: string): boolean {
  const kind = addressKind(ip);
  // Clouds serve credentials on a link-local address, under a name that `*.internal` would cover.
  if (kind === 'unusable' || (kind === 'link-local' && 'under' in entry)) return false;
  return coversTarget(entry, target) || coversAddress(entry, ip, target.port);
}

/** Whether Detent's own request for `url` may go to `ip`, which its host resolved to: a public or a listed address. */
export function mayConnect(url: URL, ip: string, allowedHosts: readonly string[]): boolean {
  if (addressKind(ip) === 'public') return true;
  const target = targetOfUrl(url.href);
  return target !== undefined && readAllowedHosts(allowedHosts).some((entry) => opensAddress(entry, target, ip));
}
