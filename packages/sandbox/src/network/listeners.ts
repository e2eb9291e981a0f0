import { type AddressInfo, BlockList, isIP, isIPv6, type Server, type Socket } from 'node:net';
import type { Entrance } from '../confine/enclosure.ts';
import { SandboxError } from '../error.ts';
import type { Host } from '../host/host.ts';
import type { Address, Bridge, Listening } from '../sandbox.ts';
import { bindInside, bindOnHost } from './bind.ts';
import { isName, nameAddress } from './names.ts';

/** Below the ports that the kernel hands out, and not one that projects commonly listen on. */
const proxyInside: Address = { host: '127.0.0.1', port: 31_280 };
/** Each connection takes a descriptor of the worker. */
const maxConnections = 1024;

const loopback = new BlockList();
loopback.addSubnet('127.0.0.0', 8);
loopback.addAddress('::1', 'ipv6');

interface Listener {
  readonly address: Address;
  close(): void;
}

/** The listeners of one session's bridge. Calls must not overlap. */
export class Listeners {
  readonly #host: Host;
  readonly #hostPorts = new Map<string, Listener>();
  /** A name keeps its address for good, or a command that has looked it up could be led to another host. */
  readonly #addressOfName = new Map<string, string>();
  #proxy: Listener | undefined;
  #bridge: Bridge | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  /** All that commands may connect to on loopback. A name's port is another machine's. */
  get ports(): number[] {
    const addresses = this.#proxy && this.#bridge ? [this.#proxy.address, ...this.#bridge.hostPorts] : [];
    return addresses.filter(({ host }) => isIP(host)).map(({ port }) => port);
  }

  /** The address of each bridged name. One whose port a command holds is left out, as it would lead to that command. */
  get names(): Map<string, string> {
    const names = [...this.#addressOfName].filter(([name]) => {
      const wanted = this.#bridge?.hostPorts.filter(({ host }) => host === name) ?? [];
      return wanted.length > 0 && wanted.every((address) => this.#hostPorts.has(keyOf(address)));
    });
    return new Map(names);
  }

  /** Without an entrance, commands are on the host's network, where only the proxy needs a listener. */
  async set(bridge: Bridge, entrance: Entrance | undefined): Promise<Listening> {
    for (const address of bridge.hostPorts) checkAddress(address);
    this.#bridge = bridge;
    const wanted = new Map(entrance ? bridge.hostPorts.map((address) => [keyOf(address), address]) : []);
    for (const [key, listener] of this.#hostPorts) {
      if (wanted.has(key)) continue;
      listener.close();
      this.#hostPorts.delete(key);
    }

    const missing = (): Address[] => [...wanted.values()].filter((address) => !this.#hostPorts.has(keyOf(address)));
    const addresses = [...(this.#proxy ? [] : [proxyInside]), ...missing()];
    const adopt = (at: number, server: Server): void => this.#adopt(addresses[at] as Address, server);
    if (addresses.length > 0) {
      if (entrance) await bindInside(this.#host, entrance, addresses.map(this.#resolve, this), adopt);
      else adopt(0, await bindOnHost());
    }
    if (!this.#proxy) throw new SandboxError(`The proxy could not listen on port ${proxyInside.port} of the sandbox.`);
    return { proxy: this.#proxy.address, unavailable: missing() };
  }

  /** Listens as before, in a network that was made anew. */
  async restore(entrance: Entrance): Promise<void> {
    if (this.#bridge) await this.set(this.#bridge, entrance);
  }

  close(): void {
    for (const listener of [this.#proxy, ...this.#hostPorts.values()]) listener?.close();
    this.#proxy = undefined;
    this.#hostPorts.clear();
  }

  #resolve({ host, port }: Address): Address {
    if (isIP(host)) return { host, port };
    const address = this.#addressOfName.get(host) ?? nameAddress(this.#addressOfName.size);
    this.#addressOfName.set(host, address);
    return { host: address, port };
  }

  #adopt(address: Address, server: Server): void {
    if (address === proxyInside) {
      this.#proxy = serve(server, (socket) => this.#bridge?.onProxyConnection(socket));
    } else {
      const listener = serve(server, (socket) => this.#bridge?.onHostPortConnection(socket, address));
      this.#hostPorts.set(keyOf(address), listener);
    }
  }
}

function keyOf({ host, port }: Address): string {
  return `${host} ${port}`;
}

function checkAddress({ host, port }: Address): void {
  const isHost = isIP(host) ? loopback.check(host, isIPv6(host) ? 'ipv6' : 'ipv4') : isName(host);
  if (isHost && Number.isInteger(port) && port > 0 && port < 65_536) return;
  throw new SandboxError(
    `Port ${port} of ${host} is not a port on a loopback address or a name, so it cannot be bridged.`,
  );
}

function serve(server: Server, onConnection: (socket: Socket) => void): Listener {
  const sockets = new Set<Socket>();
  server.maxConnections = maxConnections;
  // A connection that cannot be accepted, or that a command resets, must not end the worker.
  server.unref().on('error', () => {});
  server.on('connection', (socket) => {
    socket.allowHalfOpen = true;
    sockets.add(socket.on('error', () => {}).on('close', () => sockets.delete(socket)));
    onConnection(socket);
  });
  const { address, port } = server.address() as AddressInfo;
  return {
    address: { host: address, port },
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
