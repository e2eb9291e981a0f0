import { parse, stringify } from 'smol-toml';
import { addressesIn, type Server, type Toolchain } from '../toolchain.ts';

/** Every index that proxies the public one has pip itself. */
const sample = { path: 'pip/', link: /href=["']([^"']+\.(?:whl|tar\.gz))[#"']/ };

export const pip: Toolchain = {
  name: 'pip',
  async ask(server) {
    const setting = await pipSettings(server);
    const lists = ['index-url', 'extra-index-url', 'find-links'].map((key) => ({
      key,
      urls: addressesIn(setting(key)),
    }));
    const lines = [...lists, { key: 'trusted-host', urls: setting('trusted-host')?.match(/\S+/g) ?? [] }]
      .filter(({ urls }) => urls.length > 0)
      .map(({ key, urls }) => `${key} = ${urls.join(' ')}\n`);
    return {
      urls: lists.flatMap(({ urls }) => urls),
      files: { '$HOME/.config/pip/pip.conf': lines.length > 0 ? `[global]\n${lines.join('')}` : '' },
    };
  },
  defaults: {
    // Debian's Python has pip only inside a virtual environment.
    script:
      'python3 -c "import pip" || { python3 -m venv venv && . venv/bin/activate; }; ' +
      'python3 -m pip download --disable-pip-version-check --only-binary :all: --retries 0 detent-sample',
    path: 'simple/',
  },
  sample,
};

interface UvSettings {
  readonly index?: readonly { readonly url?: string; readonly default?: boolean }[];
  readonly 'index-url'?: string;
  readonly 'extra-index-url'?: readonly string[];
  readonly pip?: UvSettings;
}

/** uv prints no settings, and reads none of pip's. */
export const uv: Toolchain = {
  name: 'uv',
  async ask(server) {
    const { env } = server;
    const paths = env.UV_CONFIG_FILE
      ? [env.UV_CONFIG_FILE]
      : [`${env.XDG_CONFIG_HOME || '.config'}/uv/uv.toml`, '/etc/uv/uv.toml'];
    const files = await Promise.all(paths.map(async (path) => parse(await server.file(path)) as UvSettings));
    const tables = files.flatMap((file) => [file, file.pip ?? {}]);
    const indexes = tables.flatMap(({ index = [] }) => index);
    const [main] = addressesIn(
      [env.UV_DEFAULT_INDEX, env.UV_INDEX_URL].map(withoutNames),
      indexes.filter((index) => index.default).map(({ url }) => url),
      tables.map((table) => table['index-url']),
    );
    const others = addressesIn(
      [env.UV_INDEX, env.UV_EXTRA_INDEX_URL].map(withoutNames),
      indexes.filter((index) => !index.default).map(({ url }) => url),
      tables.flatMap((table) => table['extra-index-url'] ?? []),
    );
    const index = [...others.map((url) => ({ url })), ...(main ? [{ url: main, default: true }] : [])];
    return {
      urls: index.map(({ url }) => url),
      files: { '$HOME/.config/uv/uv.toml': index.length > 0 ? stringify({ index }) : '' },
    };
  },
  defaults: { script: 'UV_HTTP_RETRIES=0 uv pip install --no-build --target packages detent-sample', path: 'simple/' },
  sample,
};

async function pipSettings(server: Server): Promise<(key: string) => string | undefined> {
  const listing = await server.output('python3', '-m', 'pip', 'config', 'list');
  const found = [...listing.matchAll(/^([\w.-]+)='(.*)'$/gm)];
  const listed = new Map(found.map(([, key, value = '']) => [key, value.replaceAll('\\n', ' ')]));
  return (key) =>
    server.env[`PIP_${key.toUpperCase().replaceAll('-', '_')}`] ??
    listed.get(`install.${key}`) ??
    listed.get(`global.${key}`);
}

/** uv's variables take `name=URL`. */
function withoutNames(list: string | undefined): string | undefined {
  return list?.replace(/(^|\s)[\w.-]+=/g, '$1');
}
