import { closedHosts, type Target } from '@detent/modes';
import { CommandProxy } from '@detent/proxy';
import { removeFolder, type Sandbox, type SessionOptions } from '@detent/sandbox';
import type { MirrorSettings } from './mirrors.ts';

const timeoutMs = 30_000;
const limits = { memoryMb: 2048, processes: 4096, diskMb: 1024 };

/** Runs a script in a session of its own, whose proxy refuses every host, and gives the hosts that it asked for. */
export async function rehearse(
  sandbox: Sandbox,
  { signal, ...options }: SessionOptions & { readonly signal: AbortSignal },
  script: string,
  settings: MirrorSettings,
): Promise<readonly Target[]> {
  if (signal.aborted) return [];
  const session = sandbox.open(options);
  const proxy = new CommandProxy({ requireToken: !(sandbox.status.on && sandbox.status.kind === 'bubblewrap') });
  try {
    const listening = await session.listen({
      onProxyConnection: (socket) => proxy.accept(socket),
      hostPorts: [],
      onHostPortConnection: (socket) => void socket.destroy(),
    });
    const network = proxy.begin(closedHosts);
    // Without a sandbox, a mirror on loopback would otherwise be reached.
    const env = { ...settings.env, ...network.variables(listening.proxy.port), NO_PROXY: '', no_proxy: '' };
    const command = { env, settings: settings.files, limits, timeoutMs, signal, onOutput: () => undefined };
    const { ended } = await session.run(`mkdir sample && cd sample && { ${script}; }`, command);
    const { visits } = network.report();
    if (ended === 'timeout' && visits.length === 0) throw new Error('It did not answer in time.');
    return visits;
  } finally {
    await session.close();
    proxy.close();
    await removeFolder(options.folder);
  }
}
