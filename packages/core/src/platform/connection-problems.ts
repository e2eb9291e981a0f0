/** By the code of Node's error. The first match holds. */
const connectionProblems: readonly (readonly [RegExp, string])[] = [
  [/^ECONNREFUSED$/, 'Nothing is listening at that address. Start the server, or check the address and its port.'],
  [/^(ENOTFOUND|EAI_AGAIN)$/, 'No host has that name. Check the address.'],
  [/^E(HOST|NET)UNREACH$|TIMED?OUT$/, 'The host does not answer. Check the address, the network and any firewall.'],
  [/^(EPROTO$|HPE_|ERR_SSL_)/, 'The server speaks another protocol. Check the port, and http or https.'],
  [/CERT|SIGNATURE/, 'Its certificate is not trusted. For a private authority, set NODE_EXTRA_CA_CERTS.'],
  [/^(ECONNRESET|EPIPE|UND_ERR_SOCKET)$/, 'The connection broke before the answer was whole. Try again.'],
];

/** Why a connection failed and what to do, if that is what this error or one of its causes says. */
export function connectionProblem(error: unknown): string | undefined {
  for (let cause = error; cause instanceof Error; cause = cause.cause) {
    const code = String((cause as NodeJS.ErrnoException).code);
    const known = connectionProblems.find(([pattern]) => pattern.test(code));
    if (known) return known[1];
  }
  return undefined;
}
