import { fixedAddresses, forwardedPorts, type HostPolicy } from '@detent/modes';

/** As the C library, Node and Java say that there is no name server, or no route. */
const noNetwork =
  /temporary failure in name resolution|network is unreachable|EAI_AGAIN|ENETUNREACH|UnknownHostException|could not resolve host/i;
const portTaken = /EADDRINUSE|address already in use/i;

const note =
  "The sandbox has no network but the proxy in HTTP_PROXY and HTTPS_PROXY. A program that ignores those, such as ssh, a database's client, or fetch before Node 22.21, reaches only what an admin has listed with its port, such as localhost:5432 or db.internal:5432. Another machine must be listed and addressed by a name, not by its IP address.";

/** The proxy never hears of a connection that goes past it, and the program's own error suggests that the host is down. */
export function notesOnUnproxied(output: string): string[] {
  return noNetwork.test(output) ? [note] : [];
}

/** The kernel gives nobody a port on every address while a listed name has it on one, and no process shows as its owner. */
export function notesOnTakenPorts(output: string, policy: HostPolicy): string[] {
  const named = forwardedPorts(policy).filter(({ hostname }) => !fixedAddresses(hostname));
  if (named.length === 0 || !portTaken.test(output)) return [];
  // A name may be a secret's value, so only the ports are told.
  const ports = [...new Set(named.map(({ port }) => port))].join(', ');
  return [
    `The sandbox forwards these ports to listed hosts: ${ports}. A server of your own can use one of them only if it listens on 127.0.0.1, not on every address.`,
  ];
}
