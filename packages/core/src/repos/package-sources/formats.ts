import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';

/** Gives what a file names as download addresses. Some of it will be paths or versions. */
type Reader = (text: string) => unknown[];

/** A pattern would see a line start after each of these, also in the middle of what a dependency's author wrote. */
const otherLineBreaks = /[\r\u2028\u2029]/g;

/** The YAML parser is too slow for more, and no settings file comes near it. */
const maxYamlChars = 64 * 1024;

const json = (...paths: string[]): Reader => structured(JSON.parse, paths);
const toml = (...paths: string[]): Reader => structured(parseToml, paths);
const yaml = (...paths: string[]): Reader =>
  structured((text) => text.length <= maxYamlChars && parseYaml(text, { logLevel: 'silent' }), paths);

const dependencyFields = ['dependencies', 'devDependencies', 'optionalDependencies'];
const cargoTables = ['', 'workspace.', 'target.*.'].flatMap((parent) =>
  ['dependencies', 'dev-dependencies', 'build-dependencies'].map((table) => `${parent}${table}.*.git`),
);
const uvSettings = ['index.*.url', 'index-url', 'extra-index-url.*', 'find-links.*', 'pip.index-url'];

const cargoSettings = toml('source.*.registry', 'source.*.git', 'registries.*.index');
const composerFields = ['packages', 'packages-dev'].flatMap((list) => [`${list}.*.dist.url`, `${list}.*.source.url`]);
const requirementsFile = /^(requirements\/.+|.+\/[^/]{0,50}(requirements|constraints)[^/]{0,50})\.(txt|in)$/;

/**
 * By the end of the file's path. A lock file also holds what dependencies' authors wrote, such as funding links and
 * deprecation notes, so each reader takes only the fields that a toolchain downloads from.
 */
const readers = new Map<string, Reader>(
  Object.entries({
    'package-lock.json': withArchives(npmLock),
    'npm-shrinkwrap.json': withArchives(npmLock),
    'package.json': withArchives(json(...dependencyFields.map((field) => `${field}.*`))),
    'pnpm-lock.yaml': lines(/^ {4}resolution: \{(?:[^\n]*?, )?(?:tarball|repo): '?([^\s,'}]+)/gm),
    'pnpm-workspace.yaml': yaml('registry', 'registries.*'),
    'yarn.lock': withArchives(yarnLock),
    'bun.lock': lines(/^ {4}"[^"\n]*": \["[^"\n]*", "([^"\n]+)"/gm),
    '.npmrc': lines(/^[ \t]*(?:@[\w.-]+:)?registry[ \t]*=[ \t]*["']?([^\s"']+)/gm),
    '.yarnrc': lines(/^"?(?:@[\w.-]+:)?registry"?[ \t]+"?([^\s"]+)/gm),
    '.yarnrc.yml': yaml('npmRegistryServer', 'npmScopes.*.npmRegistryServer'),

    'pip.conf': pipSettings,
    'pyproject.toml': pyproject,
    'uv.toml': toml(...uvSettings),
    'uv.lock': toml('package.*.source.*', 'package.*.sdist.url', 'package.*.wheels.*.url'),
    'poetry.lock': toml('package.*.source.url'),
    Pipfile: toml('source.*.url', 'packages.*.git', 'dev-packages.*.git'),
    'Pipfile.lock': json('_meta.sources.*.url', 'default.*.git', 'develop.*.git'),

    'Cargo.lock': lines(/^source = "([^"\n]+)"/gm),
    'Cargo.toml': toml(...cargoTables, 'patch.*.*.git'),
    '.cargo/config.toml': cargoSettings,
    '.cargo/config': cargoSettings,

    'Gemfile.lock': lines(/^ {2}remote: (\S+)/gm),
    Gemfile: lines(/^[ \t]*source[ \t(]+["']([^"'\s]+)/gm),
    'composer.json': json('repositories.*.url'),
    'composer.lock': json(...composerFields),

    'pom.xml': pom,
    'build.gradle': gradle,
    'build.gradle.kts': gradle,
    'settings.gradle': gradle,
    'settings.gradle.kts': gradle,
    'gradle-wrapper.properties': wrapper,
    'maven-wrapper.properties': wrapper,
  }),
);

export function canNameSources(path: string): boolean {
  return readerOf(path) !== undefined;
}

/** The download addresses in a file, as it spells them. A file that its toolchain could not read either names none. */
export function addressesInFile(path: string, content: Buffer): string[] {
  // PowerShell writes the output of `pip freeze` as UTF-16. Either decoder drops a byte order mark.
  const text = new TextDecoder(content[0] === 0xff ? 'utf-16le' : 'utf-8').decode(content).replace(otherLineBreaks, '');
  try {
    return readerOf(path)?.(text).filter((value) => typeof value === 'string') ?? [];
  } catch {
    return [];
  }
}

function readerOf(path: string): Reader | undefined {
  const [folder, name = ''] = `./${path}`.split('/').slice(-2);
  const ending = `${folder}/${name}`;
  return readers.get(name) ?? readers.get(ending) ?? (requirementsFile.test(ending) ? requirements : undefined);
}

function lines(pattern: RegExp): (text: string) => string[] {
  return (text) => Array.from(text.matchAll(pattern), ([, value = '']) => value);
}

function structured(parse: (text: string) => unknown, paths: readonly string[]): Reader {
  return (text) => valuesAt([parse(text)], ...paths);
}

/** A path is keys with dots between them, where `*` stands for every key or index. */
function valuesAt(roots: unknown[], ...paths: string[]): unknown[] {
  const step = (values: unknown[], key: string): unknown[] =>
    values.flatMap((value) => {
      if (typeof value !== 'object' || value === null) return [];
      return key === '*' ? Object.values(value) : [(value as Record<string, unknown>)[key]];
    });
  return paths.flatMap((path) => path.split('.').reduce(step, roots));
}

/** npm and Yarn fetch a dependency that lies on GitHub as an archive, from a host of its own. */
function withArchives(read: Reader): Reader {
  const onGitHub = /^(github:|git[a-z+]*:\/\/(git@)?github\.com[/:])/;
  return (text) =>
    read(text).flatMap((value) =>
      typeof value === 'string' && onGitHub.test(value)
        ? [value, 'https://github.com', 'https://codeload.github.com']
        : [value],
    );
}

function npmLock(text: string): unknown[] {
  const lock = JSON.parse(text);
  if (lock.packages) return valuesAt([lock], 'packages.*.resolved');
  // The first format nests its packages, and gives the address of a git dependency as its version.
  const levels: unknown[][] = [];
  for (let level = [lock]; level.length > 0; level = valuesAt(level, 'dependencies.*')) levels.push(level);
  return valuesAt(levels.slice(1).flat(), 'resolved', 'version');
}

function yarnLock(text: string): string[] {
  const resolutions = lines(/^ {2}resolution: "@?[^@\n]+@([^"\n]+)"/gm)(text);
  const archives = resolutions.flatMap((resolution) => /::__archiveUrl=([^&]+)/.exec(resolution)?.[1] ?? []);
  return [...lines(/^ {2}resolved "?([^"\s]+)/gm)(text), ...resolutions, ...archives.map(decodeURIComponent)];
}

/** Outside comments, every address in a requirement or an option is one that pip downloads from. */
function requirements(text: string): string[] {
  const words = text.replace(/(^|\s)#.*/g, '$1').split(/[\s"']+/);
  return words.flatMap((word) => /^(?:--[a-z-]+=|-[ife]|[\w.[\],-]*@)?([a-z+]+:\/\/.+)/i.exec(word)?.[1] ?? []);
}

function pipSettings(text: string): string[] {
  const settings = text.split(/\n(?![ \t])/);
  return settings
    .filter((line) => /^((extra[-_])?index[-_]url|find[-_]links)\b/.test(line))
    .flatMap((line) => requirements(line.replace('=', ' ')));
}

function pyproject(text: string): unknown[] {
  const root = [parseToml(text)];
  const lists = ['project.dependencies.*', 'project.optional-dependencies.*.*', 'dependency-groups.*.*'];
  const wanted = valuesAt(root, ...lists, 'build-system.requires.*').filter((value) => typeof value === 'string');
  const pinned = ['uv.sources.*', 'uv.sources.*.*', 'poetry.dependencies.*', 'poetry.group.*.dependencies.*'];
  const tools = valuesAt(root, 'tool');
  return [
    ...requirements(wanted.join('\n')),
    ...valuesAt(tools, ...uvSettings.map((path) => `uv.${path}`), 'poetry.source.*.url', 'pdm.source.*.url'),
    ...valuesAt(valuesAt(tools, ...pinned), 'git', 'url'),
  ];
}

/** Only inside these two lists: `distributionManagement` has a repository too, which is for uploads. */
function pom(text: string): string[] {
  const urls: string[] = [];
  let isInside = false;
  for (const [, tag, url] of text.matchAll(
    /<!--.*?(?:-->|$)|<(\/?(?:repositories|pluginRepositories))>|<url>([^<]*)/gs,
  )) {
    if (tag) isInside = !tag.startsWith('/');
    if (url && isInside) urls.push(url.trim());
  }
  return urls;
}

function gradle(text: string): string[] {
  const code = text.replace(/^[ \t]*\/\/.*/gm, '');
  return lines(/\bmaven(?:\s{0,9}\{[^{}]{0,200}?(?:url|setUrl)|\()[\w\s=(]{0,20}["']([^"'\s]+)/g)(code);
}

function wrapper(text: string): string[] {
  return lines(/^(?:distribution|wrapper)Url[ \t]*=[ \t]*(\S+)/gm)(text).map((url) => url.replaceAll('\\', ''));
}
