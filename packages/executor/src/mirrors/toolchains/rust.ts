import { parse, stringify } from 'smol-toml';
import { addressesIn, type Toolchain, withoutCredentials } from '../toolchain.ts';

type Tables = Record<string, Record<string, unknown>>;

/** A stable Cargo prints no settings. Its file also holds tokens, so only the addresses are copied. */
export const cargo: Toolchain = {
  name: 'cargo',
  async ask(server) {
    const home = server.env.CARGO_HOME || '.cargo';
    const text = (await server.file(home, 'config')) || (await server.file(home, 'config.toml'));
    const settings = parse(text) as { source?: Tables; registries?: Tables };
    const fromVariables = Object.entries(server.env).flatMap(([variable, index]) => {
      const name = /^CARGO_REGISTRIES_(\w+)_INDEX$/.exec(variable)?.[1];
      return name ? [[name.toLowerCase().replaceAll('_', '-'), { index }]] : [];
    });
    const source = mapTables(settings.source ?? {}, (table) => ({
      registry: withoutCredentials(table.registry),
      directory: table.directory,
      'local-registry': table['local-registry'],
      'replace-with': table['replace-with'],
    }));
    const registries = mapTables({ ...settings.registries, ...Object.fromEntries(fromVariables) }, ({ index }) => ({
      index: withoutCredentials(index),
    }));
    const tables = Object.values({ source, registries }).flatMap(Object.values);
    return {
      urls: addressesIn(tables.map((table) => table.registry ?? table.index)).map((url) =>
        url.replace(/^sparse\+/, ''),
      ),
      files: { '$CARGO_HOME/config.toml': tables.length > 0 ? stringify({ source, registries }) : '' },
    };
  },
  defaults: { script: 'cargo init --vcs none --name sample && CARGO_NET_RETRY=0 cargo add detent-sample' },
  sample: { path: 'config.json', link: /"dl"\s*:\s*"([^"]+)"/ },
};

export const rustup: Toolchain = {
  name: 'rustup',
  async ask({ env }) {
    const server = withoutCredentials(env.RUSTUP_DIST_SERVER);
    return { urls: addressesIn(server), env: { RUSTUP_DIST_SERVER: server } };
  },
  defaults: { script: 'RUSTUP_HOME="$PWD/rustup" RUSTUP_MAX_RETRIES=0 rustup install --no-self-update stable' },
};

function mapTables(tables: Tables, change: (table: Tables[string]) => Tables[string]): Tables {
  return Object.fromEntries(Object.entries(tables).map(([name, table]) => [name, change(table)]));
}
