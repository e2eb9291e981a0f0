/** As the C library, Node and Java say that there is no name server, or no route. */
const noNetwork =
  /temporary failure in name resolution|network is unreachable|EAI_AGAIN|ENETUNREACH|UnknownHostException|could not resolve host/i;

const note =
  "The sandbox has no network but the proxy in HTTP_PROXY and HTTPS_PROXY. A program that ignores those, such as ssh, a database's client, or fetch before Node 22.21, reaches only the server's loopback ports that an admin has listed.";

/** The proxy never hears of a connection that goes past it, and the program's own error suggests that the host is down. */
export function notesOnUnproxied(output: string): string[] {
  return noNetwork.test(output) ? [note] : [];
}
