import ipaddr from 'ipaddr.js';
import { ipOf, ipVersion } from './addresses.ts';

/** Where a connection is meant to go. The host name is written as in a URL, so an IPv6 address has its brackets. */
export interface Target {
  readonly hostname: string;
  readonly port: number;
}

const maxTypedLength = 1000;
const webPorts = [80, 443];
const domainName = /^(?=.{1,253}$)([a-z\d_-]{1,63}\.)*[a-z\d_-]{1,63}$/;
const defaultPorts: Partial<Record<string, number>> = {
  'http:': 80,
  'https:': 443,
  'ws:': 80,
  'wss:': 443,
  'ssh:': 22,
  'git:': 9418,
};

/**
 * The one spelling of a host that is compared, shown and looked up: lower case, Punycode, no final dot, and an IPv4
 * address in dotted decimals, even if it came as one number, in octal or inside an IPv6 address.
 */
export function canonicalHostname(typed: string): string | undefined {
  if (typed.length > maxTypedLength || /[\s/\\?#@%]/.test(typed)) return undefined;
  const url = `http://${ipVersion(typed) === 6 ? `[${typed}]` : typed}:1`;
  if (!URL.canParse(url)) return undefined;
  const hostname = new URL(url).hostname.replace(/\.$/, '');
  const ip = ipOf(hostname);
  if (!ip) return domainName.test(hostname) ? hostname : undefined;
  const address = ipaddr.process(ip);
  return address.kind() === 'ipv4' ? address.toString() : hostname;
}

export function canonicalTarget({ hostname: typed, port }: Target): Target | undefined {
  const hostname = canonicalHostname(typed);
  return hostname && isPort(port) ? { hostname, port } : undefined;
}

export function isPort(port: number): boolean {
  return Number.isInteger(port) && port >= 1 && port <= 65_535;
}

/** Undefined for what names no host, such as a path or a `file:` URL. Credentials are left behind. */
export function targetOfUrl(url: string): Target | undefined {
  if (!URL.canParse(url)) return undefined;
  const { hostname, port, protocol } = new URL(url);
  return canonicalTarget({ hostname, port: Number(port || defaultPorts[protocol]) });
}

export function formatTarget({ hostname, port }: Target): string {
  return `${hostname}:${port}`;
}

/** What an answer about a target covers. A site that redirects from http to https is one site to whoever answers. */
export function answeredWith(target: Target): Target[] {
  return webPorts.includes(target.port) ? webPorts.map((port) => ({ ...target, port })) : [target];
}

/** How a rule that keeps such an answer names the target. */
export function ruleHostOf(target: Target): string {
  return webPorts.includes(target.port) ? target.hostname : formatTarget(target);
}
