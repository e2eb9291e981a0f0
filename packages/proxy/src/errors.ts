import { type ServerResponse, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';

/** An answer of the proxy's own. The command reads its message, so that never quotes the company proxy's address. */
export class ProxyError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Most clients show only the status line of a refused tunnel, so that says who refused. */
function answerTo(error: unknown): { status: number; phrase: string; headers: Record<string, string>; body: string } {
  const { status, message } =
    error instanceof ProxyError ? error : { status: 502, message: 'The host gave no answer that could be passed on.' };
  const body = `Detent's proxy: ${message}\n`;
  const headers = {
    'Content-Type': 'text/plain; charset=utf-8',
    'Content-Length': String(Buffer.byteLength(body)),
    ...(status === 407 && { 'Proxy-Authenticate': 'Basic realm="Detent"' }),
  };
  return { status, phrase: `${STATUS_CODES[status]} (Detent's proxy)`, headers, body };
}

export function failResponse(response: ServerResponse, error: unknown): void {
  const { status, phrase, headers, body } = answerTo(error);
  if (response.headersSent) response.destroy();
  else response.writeHead(status, phrase, headers).end(body);
}

/** For a connection that the HTTP server has let go of. What the client still sends is dropped, so that its close is seen. */
export function failSocket(client: Duplex, error: unknown): void {
  if (!client.writable) return;
  const { status, phrase, headers, body } = answerTo(error);
  const lines = Object.entries({ ...headers, Connection: 'close' }).map(([name, value]) => `${name}: ${value}\r\n`);
  client.resume().end(`HTTP/1.1 ${status} ${phrase}\r\n${lines.join('')}\r\n${body}`, () => client.destroy());
}

/** Whoever waits on a socket hears of its errors. One that comes while nobody waits must not end the worker. */
export function ignoreErrors<T extends Duplex>(socket: T): T {
  return socket.on('error', () => undefined);
}
