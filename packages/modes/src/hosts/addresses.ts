import ipaddr from 'ipaddr.js';

export type Address = ReturnType<typeof ipaddr.parse>;

/** `private` stands for every special range that has no kind of its own. No host lies behind an `unusable` address. */
export type AddressKind = 'public' | 'private' | 'loopback' | 'link-local' | 'unusable';

const nat64 = ipaddr.parseCIDR('64:ff9b::/96');
const globalUnicast = ipaddr.parseCIDR('2000::/3');

/** Where AWS, Alibaba and Azure serve a machine's credentials, besides the link-local range. */
const metadataAddresses = ['fd00:ec2::254', '100.100.100.200', '168.63.129.16'];

/** Only the usual spellings count, not shorthands such as `10.1` or `0x7f000001`. */
export function ipVersion(text: string): 4 | 6 | undefined {
  // The library finds out by throwing, which is slow, so it is asked only about what looks the part.
  if (/^[\d.]+$/.test(text) && ipaddr.IPv4.isValidFourPartDecimal(text)) return 4;
  return ipaddr.IPv6.isValid(text) ? 6 : undefined;
}

/** The address that a URL's host name spells out, if it does. */
export function ipOf(hostname: string): string | undefined {
  const bare = hostname.replace(/^\[(.*)\]$/, '$1');
  return ipVersion(bare) ? bare : undefined;
}

/** Where a connection to `ip` ends: an IPv4-mapped or NAT64 address leads to the IPv4 address inside it. */
export function destinationOf(ip: string): Address {
  const address = ipaddr.process(ip);
  return isWithin(address, nat64) ? ipaddr.fromByteArray(address.toByteArray().slice(12)) : address;
}

export function isWithin(address: Address, range: [Address, number]): boolean {
  return address.kind() === range[0].kind() && address.match(range);
}

export function isSameAddress(one: string, other: string): boolean {
  return String(destinationOf(one).toByteArray()) === String(destinationOf(other).toByteArray());
}

export function addressKind(ip: string): AddressKind {
  const address = destinationOf(ip);
  if (metadataAddresses.includes(address.toString())) return 'link-local';
  switch (address.range()) {
    case 'unicast':
      return address.kind() === 'ipv4' || isWithin(address, globalUnicast) ? 'public' : 'private';
    case 'loopback':
      return 'loopback';
    case 'linkLocal':
      return 'link-local';
    case 'unspecified':
    case 'broadcast':
    case 'multicast':
      return 'unusable';
    default:
      return 'private';
  }
}

/** The addresses of a host that needs no lookup: one that spells its address out, `localhost` or a name under it. */
export function fixedAddresses(hostname: string): string[] | undefined {
  const ip = ipOf(hostname);
  if (ip) return [ip];
  return /(^|\.)localhost$/.test(hostname) ? ['127.0.0.1', '::1'] : undefined;
}
