import { addressesIn, type Toolchain, withoutCredentials } from '../toolchain.ts';

const variables = ['GOPROXY', 'GOSUMDB', 'GOPRIVATE', 'GONOPROXY', 'GONOSUMDB'];

/** Where `go env -w` writes, so that a command can still change a setting that way. */
const settingsFile = `$HOME/${process.platform === 'darwin' ? 'Library/Application Support' : '.config'}/go/env`;

export const go: Toolchain = {
  name: 'go',
  async ask(server) {
    const printed = JSON.parse((await server.output('go', 'env', '-json', ...variables)) || '{}');
    const env: Record<string, string | undefined> = Object.fromEntries(
      variables.map((name) => [name, printed[name] || server.env[name] || undefined]),
    );
    const GOPROXY = env.GOPROXY?.replace(/[^,|]+/g, (entry) => proxyAddress(entry.trim()));
    // It is `off`, or `name`, or `name+key`, and then perhaps an address.
    const [database = 'off', address] = env.GOSUMDB?.trim().split(/\s+/) ?? [];
    const checksums = database === 'off' ? undefined : (address ?? `https://${database.split('+')[0]}`);
    const GOSUMDB = address ? [database, ...addressesIn(address)].join(' ') : env.GOSUMDB;
    const lines = Object.entries({ ...env, GOPROXY, GOSUMDB }).map(([name, value]) =>
      value ? `${name}=${value}\n` : '',
    );
    return { urls: addressesIn(GOPROXY?.split(/[,|]/), checksums), files: { [settingsFile]: lines.join('') } };
  },
  // A proxy may serve small modules itself, and redirect only for large ones, such as Go's own toolchain.
  sample: { path: 'golang.org/toolchain/@v/v0.0.1-go1.21.0.linux-amd64.zip' },
};

/** Go reads a bare host as an HTTPS address. */
function proxyAddress(entry: string): string {
  if (entry === 'direct' || entry === 'off') return entry;
  return withoutCredentials(entry.includes('://') ? entry : `https://${entry}`) ?? '';
}
