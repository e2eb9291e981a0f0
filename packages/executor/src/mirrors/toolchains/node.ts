import { parse, stringify } from 'yaml';
import { addressesIn, type Server, type Toolchain, withoutCredentials } from '../toolchain.ts';

/** npm, pnpm and Yarn. The last two fall back on npm's registry, as they do on the server. */
export const node: Toolchain = {
  name: 'npm',
  async ask(server) {
    const [ofNpm, ofPnpm, ofYarn, classic, berry] = await Promise.all([
      npmRegistries(server),
      printedBy(server, 'pnpm').then(Object.entries).then(registriesIn),
      server.output('yarn', 'config', 'get', 'registry'),
      classicRegistry(server),
      berrySettings(server),
    ]);
    const registries = { ...ofPnpm, ...ofNpm };
    const yarnRegistry = berry.registry ?? registries.registry;
    const npmScopes = Object.fromEntries(berry.scopes.map(([scope, url]) => [scope, { npmRegistryServer: url }]));
    const isOwnOfPnpm = ([key, url]: [string, string]): boolean => url !== registries[key];
    return {
      urls: addressesIn(
        Object.values(ofNpm),
        Object.values(ofPnpm),
        ofYarn,
        classic,
        yarnRegistry,
        berry.scopes.flat(),
      ),
      files: {
        '$HOME/.npmrc': npmrc(Object.entries(registries)),
        '$HOME/.config/pnpm/auth.ini': npmrc(Object.entries(ofPnpm).filter(isOwnOfPnpm)),
        '$HOME/.yarnrc': classic ? `registry "${classic}"\n` : '',
        '$HOME/.yarnrc.yml':
          yarnRegistry || berry.scopes.length > 0 ? stringify({ npmRegistryServer: yarnRegistry, npmScopes }) : '',
      },
    };
  },
  sample: { path: 'npm/-/npm-10.0.0.tgz' },
};

/** It fetches the pnpm or Yarn that a repository's package.json names. */
export const corepack: Toolchain = {
  name: 'corepack',
  async ask({ env }) {
    const registry = withoutCredentials(env.COREPACK_NPM_REGISTRY);
    // A mirror that does not serve signatures comes with public keys of its own, or with none.
    const { COREPACK_INTEGRITY_KEYS } = env;
    return { urls: addressesIn(registry), env: { COREPACK_NPM_REGISTRY: registry, COREPACK_INTEGRITY_KEYS } };
  },
  defaults: { script: 'for each in pnpm@9.0.0 yarn@1.22.22 yarn@4.0.0; do corepack "$each" --version; done' },
};

/** By npm's keys: `registry`, and `@scope:registry`. */
function registriesIn(settings: readonly [string, unknown][]): Record<string, string> {
  const named = settings.filter(([key]) => /^(@[\w.-]+:)?registry$/.test(key));
  return Object.fromEntries(named.flatMap(([key, value]) => addressesIn(value).map((url) => [key, url])));
}

async function printedBy(server: Server, program: string): Promise<Record<string, unknown>> {
  const listing = await server.output(program, 'config', 'list', '--json');
  return listing.startsWith('{') ? JSON.parse(listing) : {};
}

/** npm prints no address that holds a password, so those are read where npm reads them. */
async function npmRegistries(server: Server): Promise<Record<string, string>> {
  const { env } = server;
  const printed = await printedBy(server, 'npm');
  const paths = [printed.globalconfig, printed.userconfig].filter((path) => typeof path === 'string');
  const text = (await Promise.all(paths.map((path) => server.file(path)))).join('\n');
  const lines = text
    .replace(/\$\{(\w+)\??\}/g, (_, name) => env[name] ?? '')
    .matchAll(/^[ \t]*([^\s=]+)[ \t]*=[ \t"']*([^\s"']+)/gm);
  const variables = Object.entries(env).filter(([name]) => /^npm_config_/i.test(name));
  return registriesIn([
    ...Array.from(lines, ([, key = '', value]): [string, unknown] => [key, value]),
    ...variables.map(([name, value]): [string, unknown] => [name.toLowerCase().replace('npm_config_', ''), value]),
    ...Object.entries(printed),
  ]);
}

/** Yarn 1 follows npm's settings, unless it has been given a registry of its own. */
async function classicRegistry(server: Server): Promise<string | undefined> {
  const written = /^"?registry"?[ \t]+"?([^"\s]+)/m.exec(await server.file('.yarnrc'))?.[1];
  return withoutCredentials(server.env.YARN_REGISTRY ?? written);
}

/** Yarn 2 and later come with each repository, so the server has none to ask. */
async function berrySettings(server: Server): Promise<{ registry?: string; scopes: [string, string][] }> {
  const settings = parse(await server.file('.yarnrc.yml'), { logLevel: 'silent' });
  const scopes = Object.entries<{ npmRegistryServer?: string } | null>(settings?.npmScopes ?? {});
  return {
    registry: withoutCredentials(server.env.YARN_NPM_REGISTRY_SERVER ?? settings?.npmRegistryServer),
    scopes: scopes.flatMap(([scope, own]) =>
      addressesIn(own?.npmRegistryServer).map((url): [string, string] => [scope, url]),
    ),
  };
}

function npmrc(registries: readonly [string, string][]): string {
  return registries.map(([key, url]) => `${key}=${url}\n`).join('');
}
