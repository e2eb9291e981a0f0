import { once } from 'node:events';
import { connect, isIP, type LookupFunction, type Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { connect as connectTls } from 'node:tls';
import {
  addressKind,
  decideHost,
  explainHost,
  fixedAddresses,
  formatTarget,
  type HostDenial,
  type HostRuling,
  ipOf,
  refuseAddress,
  refuseUnresolved,
  type Target,
} from '@detent/modes';
import { Command } from './command.ts';
import { type CompanyProxy, companyProxyFor, type Scheme, tunnelThrough } from './company-proxy.ts';
import { ignoreErrors, ProxyError } from './errors.ts';

const connectSeconds = 30;
/** Node gives up an address when it starts on the next, and its own 250 ms are too few for a distant host. */
const attemptMs = 1000;
const maxRememberedNames = 100;

/** The world as the server finds it. */
export interface Network {
  readonly env: NodeJS.ProcessEnv;
  /** No addresses if the name cannot be resolved. */
  readonly resolve: (hostname: string) => Promise<readonly string[]>;
}

export interface Call {
  readonly command: Command;
  /** The commands whose end closes the connection, if there are others besides `command`. */
  readonly owners?: readonly Command[];
  readonly target: Target;
  /** `http` is for one plain request, which a company proxy takes without a tunnel. `tls` is a tunnel with TLS in it. */
  readonly kind: 'http' | 'tunnel' | 'tls';
}

export interface Connection {
  readonly socket: Socket;
  /** Set if the socket leads only as far as the company's proxy. */
  readonly proxy?: CompanyProxy;
}

type Route = { readonly addresses: readonly string[] } | { readonly proxy: CompanyProxy };

/** The one way out: it decides, resolves, checks the addresses, connects to one of them and records what happened. */
export async function dial(network: Network, call: Call): Promise<Connection> {
  const { command, target } = call;
  const known = decideHost(command.policy, target);
  // This stands if the command gives up while the toolchains are asked about the host.
  if (known.decision !== 'allow') recordRefusal(call, known);
  await command.prepareFor(target);
  let ruling = decideHost(command.policy, target);
  if (ruling.decision === 'allow') {
    const visit = { ...target, by: ruling.by };
    // This stands if the command ends first.
    command.record({ ...visit, outcome: 'unreachable', reason: `${formatTarget(target)} has not answered.` });
    try {
      const route = await routeTo(network, call);
      if ('decision' in route) ruling = route;
      else {
        const connection = await open(route, call);
        command.record({ ...visit, outcome: 'reached', reason: explainHost(target, ruling) });
        return connection;
      }
    } catch (error) {
      command.record({ ...visit, outcome: 'unreachable', reason: (error as Error).message });
      throw error;
    }
  }
  throw new ProxyError(403, recordRefusal(call, ruling));
}

/** Gives the reason. */
function recordRefusal({ command, target }: Call, ruling: HostRuling): string {
  const reason = explainHost(target, ruling);
  const outcome = ruling.decision === 'prompt' ? 'needs-confirmation' : 'refused';
  command.record({ ...target, outcome, by: ruling.by, reason });
  return reason;
}

async function routeTo(network: Network, { command, target, kind }: Call): Promise<Route | HostDenial> {
  const { policy, leftToCompanyProxy } = command;
  const { hostname } = target;
  const found = fixedAddresses(hostname) ?? (leftToCompanyProxy.has(hostname) ? [] : await network.resolve(hostname));
  const own = Object.values(networkInterfaces()).flatMap((list = []) => list.map(({ address }) => address));
  const denials = found.map((ip) => refuseAddress(policy, target, ip, own));
  const addresses = found.filter((_, at) => !denials[at]);
  const denial = denials.find(Boolean);
  if (denial && addresses.length === 0) return denial;

  const scheme: Scheme = kind === 'http' || target.port === 80 ? 'http' : 'https';
  const isLocal = addresses.some((ip) => addressKind(ip) === 'loopback');
  const proxy = isLocal ? undefined : companyProxyFor(network.env, scheme, target);
  if (proxy && found.length === 0 && leftToCompanyProxy.size < maxRememberedNames) leftToCompanyProxy.add(hostname);
  // The company's proxy picks an address by itself, so each of them must be permitted.
  if (proxy) return (found.length > 0 ? denial : refuseUnresolved(policy, target)) ?? { proxy };
  if (found.length === 0) throw new ProxyError(502, `The name ${hostname} was not found. Check the address.`);
  return { addresses };
}

async function open(route: Route, { command, owners = [command], target, kind }: Call): Promise<Connection> {
  const proxy = 'proxy' in route ? route.proxy : undefined;
  const { hostname, port } = proxy?.target ?? target;
  const tcp = connect({
    host: ipOf(hostname) ?? hostname,
    port,
    lookup: 'addresses' in route ? answerWith(route.addresses) : undefined,
    autoSelectFamily: true,
    autoSelectFamilyAttemptTimeout: attemptMs,
    allowHalfOpen: true,
    noDelay: true,
  });
  let socket = ignoreErrors(tcp);
  Command.hold(owners, tcp);
  const through = proxy ? " through the server's own proxy" : '';
  const failure = (cause: string): string => `${formatTarget(target)} could not be reached${through}: ${cause}.`;
  const deadline = setTimeout(
    () => socket.destroy(new ProxyError(504, failure(`there was no answer within ${connectSeconds} seconds`))),
    connectSeconds * 1000,
  );
  const secure = async ({ hostname: name }: Target): Promise<void> => {
    const ip = ipOf(name);
    socket = ignoreErrors(connectTls({ socket, host: ip ?? name, servername: ip ? undefined : name }));
    Command.hold(owners, socket);
    await once(socket, 'secureConnect');
  };
  try {
    await once(tcp, 'connect');
    if (proxy?.isSecure) await secure(proxy.target);
    if (kind === 'http') return { socket, proxy };
    if (proxy) await tunnelThrough(socket, proxy, target);
    if (kind === 'tls') await secure(target);
    return { socket };
  } catch (error) {
    socket.destroy();
    // Node's messages quote addresses, so only the code is passed on.
    const { code = 'the connection broke' } = error as NodeJS.ErrnoException;
    throw error instanceof ProxyError ? error : new ProxyError(502, failure(code));
  } finally {
    clearTimeout(deadline);
  }
}

/** Node then connects to the addresses that were checked, and asks no resolver again. */
function answerWith(addresses: readonly string[]): LookupFunction {
  const answer = addresses.map((address) => ({ address, family: isIP(address) }));
  return (_hostname, _options, done) => process.nextTick(done, null, answer);
}
