import { join } from 'node:path';
import type { Host } from './host/host.ts';
import { toolchainHomes } from './host/toolchains.ts';

const certificateVariables = [
  'CARGO_HTTP_CAINFO',
  'CURL_CA_BUNDLE',
  'GIT_SSL_CAINFO',
  'NIX_SSL_CERT_FILE',
  'NODE_EXTRA_CA_CERTS',
  'PIP_CERT',
  'REQUESTS_CA_BUNDLE',
  'SSL_CERT_DIR',
  'SSL_CERT_FILE',
];
const proxyVariables = ['HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY', 'NO_PROXY'].flatMap((name) => [
  name,
  name.toLowerCase(),
]);

const locale = ['LANG', 'LC_ALL', 'LC_CTYPE'];
/** With the locale, all that commands get of the server's environment. Its proxies are out of their reach. */
const inherited = ['TZ', 'USER', 'LOGNAME', ...certificateVariables];

const unattended = {
  CI: 'true',
  // Or else Corepack adds its own choice of version to package.json.
  COREPACK_ENABLE_AUTO_PIN: '0',
  COREPACK_ENABLE_DOWNLOAD_PROMPT: '0',
  DEBIAN_FRONTEND: 'noninteractive',
  EDITOR: 'true',
  GIT_EDITOR: 'true',
  GIT_PAGER: 'cat',
  GIT_TERMINAL_PROMPT: '0',
  NO_COLOR: '1',
  PAGER: 'cat',
  PIP_NO_INPUT: '1',
  PYTHONUNBUFFERED: '1',
  TERM: 'dumb',
  npm_config_update_notifier: 'false',
};

/** Each variable's folder in the package cache. Maven and pnpm before 11 learn theirs from `homeFiles`. */
const caches = {
  CARGO_HOME: 'cargo',
  GOCACHE: 'go-build',
  GOPATH: 'go',
  GRADLE_USER_HOME: 'gradle',
  MAVEN_REPOSITORY: 'maven',
  PIP_CACHE_DIR: 'pip',
  UV_CACHE_DIR: 'uv',
  XDG_CACHE_HOME: 'xdg',
  YARN_CACHE_FOLDER: 'yarn',
  YARN_GLOBAL_FOLDER: 'yarn-global',
  npm_config_cache: 'npm',
  pnpm_config_store_dir: 'pnpm',
};

/** Settings that each home folder gets, for tools that take no variable. */
export const homeFiles = {
  // Older pnpm shares its variables with npm, which warns about them on every run.
  '.config/pnpm/rc': `store-dir=\${pnpm_config_store_dir}`,
  // Maven asks Java for the home folder, which ignores HOME; MAVEN_OPTS would split a path at its spaces.
  '.mavenrc':
    'set -- "-Dmaven.repo.local=$MAVEN_REPOSITORY" "$@"; ' +
    'if [ -f "$HOME/.m2/settings.xml" ]; then set -- "$@" --settings "$HOME/.m2/settings.xml"; fi',
};

/** The locale, proxies and certificates, for programs that run on the host's own network. */
export function inheritedVariables(env: Host['env']): Record<string, string> {
  return pick(env, [...locale, ...inherited, ...proxyVariables]);
}

/** Apart from the rest, because each program that starts a command would spend time on loading the locale. */
export function localeVariables({ env }: Host): Record<string, string> {
  return { LANG: 'C.UTF-8', ...pick(env, locale) };
}

function pick(env: Host['env'], names: readonly string[]): Record<string, string> {
  return Object.fromEntries(names.flatMap((name) => (env[name] ? [[name, env[name]]] : [])));
}

export function cleanEnvironment(
  host: Host,
  folders: { readonly home: string; readonly tmp: string; readonly cacheDir: string; readonly cwd: string },
): Record<string, string> {
  return {
    ...unattended,
    ...pick(host.env, inherited),
    ...Object.fromEntries(Object.entries(caches).map(([name, folder]) => [name, join(folders.cacheDir, folder)])),
    ...toolchainHomes(host),
    PATH: host.path.join(':'),
    HOME: folders.home,
    // mise would ask whether the repository's config may run code, which is what a command is for.
    MISE_TRUSTED_CONFIG_PATHS: folders.cwd,
    TMPDIR: folders.tmp,
    XDG_CONFIG_HOME: join(folders.home, '.config'),
  };
}

/** The files and folders that the inherited variables name. */
export function certificatePaths(host: Host): string[] {
  return certificateVariables.flatMap((name) => host.env[name]?.split(':') ?? []);
}
