import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import type { HostPolicy, HostReport, Target } from '@detent/modes';
import { Command } from './command.ts';
import { type Call, type Connection, dial, type Network } from './dial.ts';
import { failResponse, failSocket, ignoreErrors, ProxyError } from './errors.ts';
import { destinationOf, formatHead, headersWithout, parseAuthority, tokenOf } from './messages.ts';
import { relayRequest, relayWebSocket, splice } from './relay.ts';
import { resolveWithSystem } from './resolver.ts';
import { proxyVariables } from './variables.ts';

const maxHeaderBytes = 64 * 1024;
const maxConnections = 512;
/** How long a connection may stay without a whole request. */
const idleMs = 60_000;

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

interface Client {
  requests: number;
  readonly idleTimer: NodeJS.Timeout;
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
    this.#server.on('request', (request, response) => {
      this.#serveRequest(request, response).catch((error) => failResponse(response, error));
    });
    this.#server.on('connect', (request, client, head) => {
      client.unshift(head);
      this.#serveTunnel(request, client).catch((error) => failSocket(client, error));
    });
    this.#server.on('upgrade', (request, client, head) => {
      client.unshift(head);
      this.#serveUpgrade(request, client).catch((error) => failSocket(client, error));
    });
  }

  /** Call it before a command starts. */
  begin(policy: HostPolicy): CommandNetwork {
    const command = new Command(policy);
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
  accept(client: Duplex): void {
    if (this.#register(client)) this.#readRequests(client);
  }

  /**
   * Takes a connection that was made to one of the `loopbackPorts`. Plain TCP carries no token, so the newest command's
   * policy decides, and the connection lasts while any command that could have made it runs.
   */
  forward(client: Duplex, { hostname, port }: Target): void {
    if (!this.#register(client)) return;
    const owners = [...this.#commands.values()];
    const command = owners.at(-1);
    if (!command) return void client.destroy();
    Command.hold(owners, client);
    const call = { command, owners, target: { hostname, port }, kind: 'tunnel' } as const;
    this.#connected(client, call, ({ socket }) => splice(client, socket)).catch(() => client.destroy());
  }

  /** Ends every command's use of the network. */
  close(): void {
    for (const command of this.#commands.values()) command.end();
    this.#commands.clear();
    for (const client of this.#clients.keys()) client.destroy();
  }

  /** Node times requests only on a server that listens, so each connection gets a timer here. */
  #register(client: Duplex): boolean {
    ignoreErrors(client);
    if (this.#clients.size >= maxConnections) client.destroy();
    if (client.destroyed) return false;
    client.allowHalfOpen = true;
    const state: Client = {
      requests: 0,
      idleTimer: setTimeout(() => state.requests === 0 && client.destroy(), idleMs).unref(),
    };
    this.#clients.set(client, state);
    client.once('close', () => {
      clearTimeout(state.idleTimer);
      this.#clients.delete(client);
    });
    return true;
  }

  #readRequests(client: Duplex): void {
    this.#server.emit('connection', client);
    client.resume();
  }

  /** Some programs, such as Java's, send no token, and daemons keep an old one. While one command runs, it is theirs. */
  #commandOf(request: IncomingMessage): Command {
    const [first, second] = this.#commands.values();
    const command = this.#commands.get(tokenOf(request)) ?? (this.#requireToken || second ? undefined : first);
    if (command) return command;
    throw new ProxyError(407, 'It cannot tell which command is asking. Send the credentials that are in HTTP_PROXY.');
  }

  async #serveRequest(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const command = this.#commandOf(request);
    const destination = destinationOf(request);
    const call = { command, target: destination.target, kind: destination.isSecure ? 'tls' : 'http' } as const;
    await this.#connected(request.socket, call, (connection) =>
      relayRequest(request, response, destination, connection),
    );
  }

  async #serveTunnel(request: IncomingMessage, client: Duplex): Promise<void> {
    const command = this.#commandOf(request);
    Command.hold([command], client);
    await this.#connected(
      client,
      { command, target: parseAuthority(request.url ?? ''), kind: 'tunnel' },
      ({ socket }) => {
        client.write('HTTP/1.1 200 Connection established\r\n\r\n');
        return splice(client, socket);
      },
    );
  }

  async #serveUpgrade(request: IncomingMessage, client: Duplex): Promise<void> {
    if (request.headers.upgrade?.toLowerCase() !== 'websocket') {
      // An offer such as h2c is declined by reading the request again without it, body and all.
      const requestLine = `${request.method} ${request.url} HTTP/${request.httpVersion}`;
      client.unshift(formatHead(requestLine, headersWithout(request, ['upgrade'])));
      return this.#readRequests(client);
    }
    const command = this.#commandOf(request);
    const destination = destinationOf(request);
    Command.hold([command], client);
    const call = { command, target: destination.target, kind: destination.isSecure ? 'tls' : 'tunnel' } as const;
    await this.#connected(client, call, (connection) => relayWebSocket(request, client, destination, connection));
  }

  /** Lends `use` a connection to the call's target. These are counted too, since one client can pipeline many requests. */
  async #connected(client: Duplex, call: Call, use: (connection: Connection) => Promise<void>): Promise<void> {
    const state = this.#clients.get(client);
    if (!state) return;
    if (this.#outgoing >= maxConnections)
      throw new ProxyError(503, `${maxConnections} connections are open already. Make fewer at once.`);
    this.#outgoing++;
    state.requests++;
    let connection: Connection | undefined;
    try {
      connection = await dial(this.#network, call);
      if (!client.destroyed) await use(connection);
    } finally {
      connection?.socket.destroy();
      this.#outgoing--;
      state.requests--;
      if (!client.destroyed) state.idleTimer.refresh();
    }
  }
}
