import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import type { HostPolicy, HostReport, Target } from '@detent/modes';
import { Client, idleMs } from './client.ts';
import { Command, type Widen } from './command.ts';
import { type Call, type Connection, dial, type Network } from './dial.ts';
import { failResponse, failSocket, ignoreErrors, ProxyError } from './errors.ts';
import { destinationOf, formatHead, headersWithout, parseAuthority, tokenOf } from './messages.ts';
import { relayRequest, relayWebSocket, splice } from './relay.ts';
import { resolveWithSystem } from './resolver.ts';
import { proxyVariables } from './variables.ts';

const maxHeaderBytes = 64 * 1024;
const maxConnections = 512;

export interface ProxyOptions extends Partial<Network> {
  /** Whether other programs than the environment's commands can reach the listener, as on the host's loopback. */
  readonly requireToken: boolean;
}

/** One command's use of the network. */
export interface CommandNetwork {
  /** What to add to the command's environment, if the listener is on this port of its 127.0.0.1. */
  variables(port: number): Record<string, string>;
  /** The hosts that it has asked for so far. */
  report(): HostReport;
  /** Closes its connections, and takes no more. */
  end(): void;
}

/** The HTTP proxy of one environment. It listens nowhere: the sandbox hands it the connections that commands make. */
export class CommandProxy {
  readonly #network: Network;
  readonly #requireToken: boolean;
  readonly #server: Server = createServer({
    maxHeaderSize: maxHeaderBytes,
    requireHostHeader: false,
    keepAliveTimeout: idleMs,
  });
  /** By token, oldest first. */
  readonly #commands = new Map<string, Command>();
  readonly #clients = new Map<Duplex, Client>();
  #outgoing = 0;

  constructor({ requireToken, env = process.env, resolve = resolveWithSystem }: ProxyOptions) {
    this.#network = { env, resolve };
    this.#requireToken = requireToken;
    const onRequest = (request: IncomingMessage, response: ServerResponse): void => {
      const client = this.#clients.get(request.socket);
      if (client?.queue(response))
        this.#serveRequest(request, response, client).catch((error) => failResponse(response, error));
    };
    const onTakeOver = (request: IncomingMessage, socket: Duplex, head: Buffer): void => {
      const client = this.#clients.get(socket);
      if (!client?.takeOver(head)) return;
      const served =
        request.method === 'CONNECT' ? this.#serveTunnel(request, client) : this.#serveUpgrade(request, client);
      served.catch((error) => failSocket(socket, error));
    };
    this.#server.on('request', onRequest).on('checkExpectation', onRequest);
    this.#server.on('connect', onTakeOver).on('upgrade', onTakeOver);
  }

  /** Call it before a command starts. */
  begin(policy: HostPolicy, widen?: Widen): CommandNetwork {
    const command = new Command(policy, widen);
    this.#commands.set(command.token, command);
    return {
      variables: (port) => proxyVariables(port, command.token),
      report: () => command.report(),
      end: () => {
        this.#commands.delete(command.token);
        command.end();
      },
    };
  }

  /** Takes a connection that was made to the proxy's listener. */
  accept(socket: Duplex): void {
    if (this.#register(socket)) this.#readRequests(socket);
  }

  /**
   * Takes a connection that was made to one of the `forwardedPorts`. Plain TCP carries no token, so the newest command's
   * policy decides, and the connection lasts while any command that could have made it runs.
   */
  forward(socket: Duplex, { hostname, port }: Target): void {
    const client = this.#register(socket);
    const owners = [...this.#commands.values()];
    const command = owners.at(-1);
    if (!client || !command) return void socket.destroy();
    Command.hold(owners, socket);
    const call = { command, owners, target: { hostname, port }, kind: 'tunnel' } as const;
    this.#relay(client, call, (host) => splice(socket, host.socket)).catch(() => socket.destroy());
  }

  /** Ends every command's use of the network. */
  close(): void {
    for (const command of this.#commands.values()) command.end();
    this.#commands.clear();
    for (const socket of this.#clients.keys()) socket.destroy();
  }

  #register(socket: Duplex): Client | undefined {
    ignoreErrors(socket);
    if (this.#clients.size >= maxConnections) socket.destroy();
    if (socket.destroyed) return undefined;
    const client = new Client(socket);
    this.#clients.set(socket, client);
    socket.once('close', () => this.#clients.delete(socket));
    return client;
  }

  #readRequests(socket: Duplex): void {
    this.#server.emit('connection', socket);
    socket.resume();
  }

  /** Some programs, such as Java's, send no token, and daemons keep an old one. While one command runs, it is theirs. */
  #commandOf(request: IncomingMessage): Command {
    const [first, second] = this.#commands.values();
    const command = this.#commands.get(tokenOf(request)) ?? (this.#requireToken || second ? undefined : first);
    if (command) return command;
    throw new ProxyError(407, 'It cannot tell which command is asking. Send the credentials that are in HTTP_PROXY.');
  }

  async #serveRequest(request: IncomingMessage, response: ServerResponse, client: Client): Promise<void> {
    const command = this.#commandOf(request);
    const destination = destinationOf(request);
    const call = { command, target: destination.target, kind: destination.isSecure ? 'tls' : 'http' } as const;
    try {
      await this.#relay(client, call, (host) => relayRequest(request, response, destination, host, client.closed));
    } finally {
      // A host may answer before it has read the body, and a client may read nothing until it has sent it all.
      request.unpipe().resume();
    }
  }

  async #serveTunnel(request: IncomingMessage, client: Client): Promise<void> {
    const command = this.#commandOf(request);
    const call = { command, target: parseAuthority(request.url ?? ''), kind: 'tunnel' } as const;
    Command.hold([command], client.socket);
    await this.#relay(client, call, (host) => {
      client.socket.write('HTTP/1.1 200 Connection established\r\n\r\n');
      return splice(client.socket, host.socket);
    });
  }

  async #serveUpgrade(request: IncomingMessage, client: Client): Promise<void> {
    const { socket } = client;
    if (request.headers.upgrade?.toLowerCase() !== 'websocket') {
      // An offer such as h2c is declined by reading the request again without it, body and all.
      const requestLine = `${request.method} ${request.url} HTTP/${request.httpVersion}`;
      socket.unshift(formatHead(requestLine, headersWithout(request, ['upgrade'])));
      return this.#readRequests(socket);
    }
    const command = this.#commandOf(request);
    const destination = destinationOf(request);
    const call = { command, target: destination.target, kind: destination.isSecure ? 'tls' : 'tunnel' } as const;
    Command.hold([command], socket);
    await this.#relay(client, call, (host) => relayWebSocket(request, socket, destination, host));
  }

  /** Lends `use` a connection to the call's target. These are counted too, since one client can pipeline requests. */
  async #relay(client: Client, call: Call, use: (host: Connection) => Promise<void>): Promise<void> {
    if (this.#outgoing >= maxConnections)
      throw new ProxyError(503, `${maxConnections} connections are open already. Make fewer at once.`);
    this.#outgoing++;
    await client
      .whileRelaying(async () => {
        const host = await dial(this.#network, call);
        try {
          if (!client.socket.destroyed) await use(host);
        } finally {
          host.socket.destroy();
        }
      })
      .finally(() => this.#outgoing--);
  }
}
