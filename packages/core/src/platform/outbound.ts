import type { Agent } from 'node:http';
import { useAgent as filteringAgent } from 'request-filtering-agent';

/** It checks the address that each connection really goes to, so no name gets round it. */
export function publicOrAllowed(url: URL, allowedHosts: readonly string[]): Agent {
  const allowPrivateIPAddress = allowedHosts.includes(url.host) || allowedHosts.includes(url.hostname);
  return filteringAgent(url.href, { allowPrivateIPAddress });
}

export const wasPrivate = ({ message }: Error): boolean => message.includes('is not allowed');
