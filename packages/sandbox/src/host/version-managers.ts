import { existsSync } from 'node:fs';
import { readFile, symlink } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { entriesOf, lineage } from './paths.ts';

interface Manager {
  /** Where it keeps itself in a home folder, unless its variable says otherwise. */
  readonly folders: readonly string[];
  /** The folders of its installed versions. */
  readonly versions?: string;
  /** Its own files that can hold secrets. */
  readonly secrets?: readonly string[];
  /** Scripts load it from the home folder by name, as in `. ~/.nvm/nvm.sh`. */
  readonly isSourced?: boolean;
}

type Found = Readonly<Record<string, string>>;

interface Account {
  readonly home: string;
  readonly env: Readonly<NodeJS.ProcessEnv>;
  readonly path: readonly string[];
}

/** By the variable that leads each one to its folder once HOME has moved. */
const managers: Record<string, Manager> = {
  ASDF_DATA_DIR: { folders: ['.asdf'], versions: 'installs/*/*', isSourced: true },
  FNM_DIR: {
    folders: ['.local/share/fnm', '.fnm', 'Library/Application Support/fnm'],
    versions: 'node-versions/*/installation',
  },
  GOENV_ROOT: { folders: ['.goenv'] },
  JENV_ROOT: { folders: ['.jenv'] },
  MISE_DATA_DIR: { folders: ['.local/share/mise'], versions: 'installs/*/*' },
  NODENV_ROOT: { folders: ['.nodenv'], versions: 'versions/*', secrets: ['vars'] },
  NVM_DIR: { folders: ['.nvm', '.config/nvm'], versions: 'versions/node/*', isSourced: true },
  PYENV_ROOT: { folders: ['.pyenv'], versions: 'versions/*' },
  RBENV_ROOT: { folders: ['.rbenv'], versions: 'versions/*', secrets: ['vars'] },
  RUSTUP_HOME: { folders: ['.rustup'] },
  SDKMAN_DIR: { folders: ['.sdkman'], isSourced: true },
  VOLTA_HOME: { folders: ['.volta'], versions: 'tools/image/node/*' },
};

/** Settings within a manager's folder or an installed version. Some hold a login, and others only what builds need. */
const settingsFiles = ['etc/npmrc', 'etc/gemrc', 'pip.conf', 'hooks.json', '.npmrc', '.git/config'];
const login = /_auth|password|token|authorization|:\/\/[^/\s]+@/i;

/** Each manager that the host has, as its variable and its folder. */
export function findManagers({ env, path, home }: Account): Found {
  const onPath = path.flatMap(lineage);
  // rustup puts its programs in Cargo's folder, which may be in another account's home.
  const homes = [...onPath.filter((folder) => basename(folder) === '.cargo').map(dirname), home];
  const found = Object.entries(managers).flatMap(([variable, { folders }]) => {
    const folder =
      env[variable] ||
      onPath.find((candidate) => folders.some((name) => candidate.endsWith(`/${name}`))) ||
      homes.flatMap((parent) => folders.map((name) => join(parent, name))).find(existsSync);
    return folder ? [[variable, folder]] : [];
  });
  return Object.fromEntries(found);
}

/** What commands must not read in the managers' folders. */
export async function managerSecrets(found: Found): Promise<string[]> {
  const secret = Object.entries(found).map(async ([variable, root]) => {
    const { versions, secrets = [] } = managers[variable] as Manager;
    const folders = [root, ...(versions ? await expand(root, versions.split('/')) : [])];
    const files = folders.flatMap((folder) => settingsFiles.map((name) => join(folder, name))).filter(existsSync);
    const texts = await Promise.all(files.map((file) => readFile(file, 'utf8').catch(() => '')));
    return [...secrets.map((name) => join(root, name)), ...files.filter((_, at) => login.test(texts[at] ?? ''))];
  });
  return (await Promise.all(secret)).flat();
}

/** What a command has put at one of these names stays. */
export async function linkManagers(found: Found, home: string): Promise<void> {
  const links = Object.entries(found).map(async ([variable, root]) => {
    const { isSourced, folders } = managers[variable] as Manager;
    if (isSourced) await symlink(root, join(home, folders[0] as string));
  });
  await Promise.allSettled(links);
}

async function expand(folder: string, [name, ...rest]: readonly string[]): Promise<string[]> {
  if (name === undefined) return [folder];
  const next = name === '*' ? await entriesOf(folder) : [join(folder, name)];
  return (await Promise.all(next.map((path) => expand(path, rest)))).flat();
}
