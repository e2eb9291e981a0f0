import ipaddr from 'ipaddr.js';

type Address = ReturnType<typeof ipaddr.process>;

/** An entry of a workspace's allowed private hosts. `text` is how it is stored and shown. */
type AllowedHost = { readonly text: string } & (
  | { readonly range: [Address, number] }
  | { readonly hostname: string; readonly port?: number }
  | { readonly under: string; readonly port?: number }
);

type Parsed = AllowedHost | { readonly problem: string };

const examples = 'Enter a host such as docs.internal, 10.0.0.5:8080, *.internal or 10.0.0.0/8.';
const hostAndPort = /^(\*\.)?(\[[^\]]*\]|[^:]*)(?::(\d+))?$/;
const domainName = /^([a-z\d_-]{1,63}\.)*[a-z\d_-]{1,63}$/;

/** `host`, `host:port`, `*.domain` or a CIDR range. People paste whole addresses too, of which the host is kept. */
export function parseAllowedHost(typed: string): Parsed {
  const [, authority, path = ''] = /^https?:\/\/([^/?#]*)(.*)$/is.exec(typed) ?? [];
  const isRange = authority !== undefined && isIP(authority) !== 0 && /^\/\d+$/.test(path);
  if (isRange) return { problem: `Write a range without its scheme, as ${authority}${path}.` };
  if (authority !== undefined) return parseHost(authority);
  return typed.includes('/') ? parseRange(typed) : parseHost(isIP(typed) === 6 ? `[${typed}]` : typed);
}

function parseRange(typed: string): Parsed {
  const [start = '', bits] = typed.split('/');
  if (isIP(start) === 0)
    return { problem: `“${typed}” is neither a host nor a range. Paths cannot be allowed. ${examples}` };
  if (!ipaddr.isValidCIDR(typed)) {
    return {
      problem: `“${typed}” is no range: after the slash comes a number from 0 to ${isIP(start) === 4 ? 32 : 128}.`,
    };
  }
  const range = ipaddr.parseCIDR(typed);
  const first = (isIP(start) === 4 ? ipaddr.IPv4 : ipaddr.IPv6).networkAddressFromCIDR(typed).toString();
  const text = `${first}/${Number(bits)}`;
  if (first === range[0].toString()) return { text, range };
  return {
    problem: `“${typed}” starts in the middle of its range. Enter ${text} for the range, or ${start} for that host.`,
  };
}

function parseHost(typed: string): Parsed {
  const [, wildcard = '', name = '', digits] = hostAndPort.exec(typed) ?? [];
  const port = digits === undefined ? undefined : Number(digits);
  if (port !== undefined && (port < 1 || port > 65_535))
    return { problem: `The port of “${typed}” must be from 1 to 65535.` };
  if (name.includes('*') || name.startsWith('.')) {
    return {
      problem: `In “${typed}”, a wildcard must come first and stand for whole names, as in *.internal. For addresses, use a range such as 10.0.0.0/8.`,
    };
  }
  const hostname = canonicalHostname(name);
  if (!hostname || (wildcard && ipOf(hostname))) return { problem: `“${typed}” is not a host. ${examples}` };
  const text = `${wildcard}${hostname}${port ? `:${port}` : ''}`;
  return wildcard ? { text, under: hostname, port } : { text, hostname, port };
}

/** As a URL has it. Shorthands such as `10.1`, which a URL reads as 10.0.0.1, are seldom what was meant. */
function canonicalHostname(name: string): string | undefined {
  if (/[\s/\\?#@%]/.test(name)) return undefined;
  const ascii = domainToASCII(name).replace(/\.$/, '');
  if (ascii.startsWith('[')) return ascii;
  if (isIP(ascii)) return ascii === name ? ascii : undefined;
  return domainName.test(ascii) ? ascii : undefined;
}

function domainToASCII(name: string): string {
  return URL.canParse(`http://${name}`) ? new URL(`http://${name}`).hostname : '';
}

function isIP(text: string): 0 | 4 | 6 {
  if (ipaddr.IPv4.isValidFourPartDecimal(text)) return 4;
  return ipaddr.IPv6.isValid(text) ? 6 : 0;
}

/** The address that a URL's host name spells out, if it does. */
export function ipOf(hostname: string): string | undefined {
  const bare = hostname.replace(/^\[(.*)\]$/, '$1');
  return isIP(bare) ? bare : undefined;
}

/** Whether a request for `url` may go to `ip`, which its host resolved to: a public address, or one that is allowed. */
export function mayConnect(url: URL, ip: string, allowedHosts: readonly string[]): boolean {
  const address = ipaddr.process(ip);
  const kind = address.range();
  if (kind === 'unicast' || kind === 'unspecified') return kind === 'unicast';

  const hostname = url.hostname.replace(/\.$/, '');
  const port = Number(url.port || (url.protocol === 'https:' ? 443 : 80));
  return allowedHosts.map(parseAllowedHost).some((entry) => {
    if ('problem' in entry) return false;
    if ('range' in entry) return address.kind() === entry.range[0].kind() && address.match(entry.range);
    if ((entry.port ?? port) !== port) return false;
    // Clouds serve credentials on a link-local address, under a name that `*.internal` would cover.
    return 'under' in entry
      ? hostname.endsWith(`.${entry.under}`) && kind !== 'linkLocal'
      : hostname === entry.hostname;
  });
}
