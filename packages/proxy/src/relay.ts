import { type ClientRequest, type IncomingMessage, type ServerResponse, request as send } from 'node:http';
import type { Duplex } from 'node:stream';
import { finished, pipeline } from 'node:stream/promises';
import { companyProxyFailure } from './company-proxy.ts';
import type { Connection } from './dial.ts';
import { type Destination, endToEndHeaders, formatHead, type Header } from './messages.ts';

const maxResponseHeaderBytes = 64 * 1024;
const toWebSocket: Header[] = [
  ['Connection', 'Upgrade'],
  ['Upgrade', 'websocket'],
];

/** Passes bytes both ways, no faster than they are read, until both sides have finished or one fails. */
export async function splice(client: Duplex, host: Duplex): Promise<void> {
  client.pipe(host).pipe(client);
  await Promise.all([finished(client), finished(host)]).catch(() => undefined);
  client.destroy();
  host.destroy();
}

/** Each request has a connection of its own, so no later one can travel on this one's permission. */
export async function relayRequest(
  request: IncomingMessage,
  response: ServerResponse,
  destination: Destination,
  connection: Connection,
  clientClosed: AbortSignal,
): Promise<void> {
  const coding = request.headers['transfer-encoding'];
  const framing: Header[] = coding ? [['Transfer-Encoding', coding]] : [];
  const outgoing = sendOn(connection, request, destination, [...framing, ['Connection', 'close']]);
  request.pipe(outgoing);
  const sent = finished(response, { signal: clientClosed }).catch(() => outgoing.destroy());

  const answer = await answerTo(outgoing);
  const { statusCode = 0, statusMessage, headers } = answer;
  if (connection.proxy && (statusCode === 407 || 'x-squid-error' in headers))
    throw companyProxyFailure(statusCode, destination.target);
  if (statusCode < 200) throw new Error('The host switched protocols unasked.');
  response.writeHead(statusCode, statusMessage, endToEndHeaders(answer).flat()).flushHeaders();
  answer.on('error', () => response.destroy()).pipe(response);
  await sent;
}

/** The client's bytes pass only once the host has agreed. If it does not, its answer ends the connection. */
export async function relayWebSocket(
  request: IncomingMessage,
  client: Duplex,
  destination: Destination,
  connection: Connection,
): Promise<void> {
  const answer = await answerTo(sendOn(connection, request, destination, toWebSocket).end());
  const isAgreed = answer.statusCode === 101;
  const headers = endToEndHeaders(answer).concat(isAgreed ? toWebSocket : [['Connection', 'close']]);
  client.write(formatHead(`HTTP/1.1 ${answer.statusCode} ${answer.statusMessage}`, headers));
  if (isAgreed) return splice(client, connection.socket);
  await pipeline(answer, client.resume());
  client.destroy();
}

function sendOn(
  { socket, proxy }: Connection,
  request: IncomingMessage,
  { authority, path }: Destination,
  ofConnection: readonly Header[],
): ClientRequest {
  const passedOn = endToEndHeaders(request, ['host', 'expect']);
  return send({
    createConnection: () => socket,
    method: request.method,
    path: proxy ? `http://${authority}${path}` : path,
    headers: [['Host', authority], ...passedOn, ...ofConnection, ...(proxy?.headers ?? [])].flat(),
    maxHeaderSize: maxResponseHeaderBytes,
  });
}

function answerTo(outgoing: ClientRequest): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    outgoing.on('response', resolve).on('error', reject).on('close', reject);
    outgoing.on('upgrade', (answer, socket, head) => {
      socket.unshift(head);
      resolve(answer);
    });
  });
}
