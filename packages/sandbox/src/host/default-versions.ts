import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse, stringify } from 'smol-toml';
import type { Host } from './host.ts';
import { entriesOf } from './paths.ts';

/** The texts are part of each command's arguments. */
const maxLength = 8000;

/** What selects a version, or finds its programs. A table such as `[env]`, or a setting, can hold a token. */
const miseToolOptions = ['version', 'os', 'bin', 'bin_path', 'exe'];
const miseSettings = ['idiomatic_version_file_enable_tools', 'legacy_version_file', 'disable_tools', 'experimental'];

type Table = Record<string, unknown>;

/**
 * asdf and mise keep the account's default versions outside their own folders. Gives the files that tell them to
 * commands, as `CommandOptions.settings` takes them.
 */
export async function defaultVersions({ env, home }: Host): Promise<Record<string, string>> {
  const miseFolder = env.MISE_CONFIG_DIR || join(env.XDG_CONFIG_HOME || join(home, '.config'), 'mise');
  // Later files win, as they do in mise.
  const miseFiles = [
    ...(await entriesOf(join(miseFolder, 'conf.d'))).filter((file) => file.endsWith('.toml')).sort(),
    env.MISE_GLOBAL_CONFIG_FILE || join(miseFolder, 'config.toml'),
  ];
  const asdfrc = await read(env.ASDF_CONFIG_FILE || join(home, '.asdfrc'));
  const files = {
    '$HOME/.tool-versions': (await read(join(home, '.tool-versions'))).replace(/#.*/g, ''),
    '$HOME/.asdfrc': /^[ \t]*legacy_version_file\b.*\n?/m.exec(asdfrc)?.[0] ?? '',
    // Not config.toml, so that `mise use --global` has a file of its own.
    '$HOME/.config/mise/conf.d/server.toml': miseVersions(await Promise.all(miseFiles.map(read))),
  };
  return Object.fromEntries(Object.entries(files).filter(([, text]) => text.trim() && text.length <= maxLength));
}

function miseVersions(texts: readonly string[]): string {
  const configs = texts.map(parseOrNothing);
  const merged = (name: string): Table => Object.assign({}, ...configs.map((config) => config[name]));
  const tools = Object.entries(merged('tools')).map(([name, request]) => [name, withoutOptions(request)]);
  if (tools.length === 0 && !configs.some(({ settings }) => settings)) return '';
  return stringify({ tools: Object.fromEntries(tools), settings: only(miseSettings, merged('settings')) });
}

function withoutOptions(request: unknown): unknown {
  if (Array.isArray(request)) return request.map(withoutOptions);
  return typeof request === 'object' ? only(miseToolOptions, request as Table) : request;
}

function only(names: readonly string[], table: Table): Table {
  return Object.fromEntries(Object.entries(table).filter(([name]) => names.includes(name)));
}

function parseOrNothing(text: string): Table {
  try {
    return parse(text);
  } catch {
    // mise refuses such a file too, and commands that do not use mise must still run.
    return {};
  }
}

function read(file: string): Promise<string> {
  return readFile(file, 'utf8').catch(() => '');
}
