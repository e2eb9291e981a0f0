import {
  decideHost,
  fixedAddresses,
  formatTarget,
  type HostPolicy,
  type Target,
  targetOfUrl,
  withMirrors,
} from '@detent/modes';
import { downloadOrigins } from './download-origins.ts';
import { Server, type Setup, type Toolchain } from './toolchain.ts';
import { go } from './toolchains/go.ts';
import { maven } from './toolchains/maven.ts';
import { corepack, node } from './toolchains/node.ts';
import { pip, uv } from './toolchains/python.ts';
import { cargo, rustup } from './toolchains/rust.ts';

/** The quickest to name their defaults come first. */
const toolchains = [node, go, cargo, rustup, uv, pip, corepack, maven];
const retryMs = 60_000;

export interface MirrorOptions {
  /** The server's environment. */
  readonly env: NodeJS.ProcessEnv;
  /** Hears all the origins whenever there are more. */
  readonly onFound: (origins: readonly string[]) => Promise<void>;
  /** A question that failed is asked again after a minute, when it is next needed. */
  readonly onProblem: (question: string, error: unknown) => void;
}

/** Runs a script in the sandbox with these settings and the network closed, and gives the hosts that it asked for. */
export type Rehearse = (script: string, settings: MirrorSettings) => Promise<readonly Target[]>;

/** What leads a command's toolchains to the server's sources, although its home folder is not the server's. */
export interface MirrorSettings {
  readonly env: Readonly<Record<string, string>>;
  readonly files: Readonly<Record<string, string>>;
}

interface Source {
  readonly url: string;
  readonly target: Target;
  readonly toolchain: Toolchain;
}

/**
 * The package sources that the server itself would use. Each question is asked once, and only when a command needs the
 * answer: settings before the first command, defaults when one asks for a host that is not yet known, and a source's
 * download host after that.
 */
export class Mirrors {
  readonly #options: MirrorOptions;
  readonly #rehearse: Rehearse;
  readonly #questions = new Map<string, Promise<void>>();
  readonly #setups = new Map<Toolchain, Setup>();
  readonly #sources: Source[] = [];
  readonly #origins = new Set<string>();
  #firstAnswers: Promise<unknown> | undefined;

  constructor(options: MirrorOptions, rehearse: Rehearse) {
    this.#options = options;
    this.#rehearse = rehearse;
  }

  async settings(): Promise<MirrorSettings> {
    const answers = Promise.all(toolchains.map((toolchain) => this.#askSetup(toolchain)));
    // A toolchain that hangs is asked again later, but holds up only the first command.
    this.#firstAnswers ??= answers;
    await this.#firstAnswers;
    const setups = [...this.#setups.values()];
    const variables = setups.flatMap(({ env = {} }) => Object.entries(env));
    return {
      env: Object.fromEntries(variables.filter((entry): entry is [string, string] => entry[1] !== undefined)),
      files: Object.assign({}, ...setups.map(({ files }) => files)),
    };
  }

  /** Finds all that can be found without a request to the outside. */
  async findAll(): Promise<void> {
    for (const toolchain of toolchains) await this.#askDefaults(toolchain);
  }

  /** Adds the mirrors to a policy, after looking for each target among them. `reached` is where the command has been. */
  async widen(policy: HostPolicy, targets: readonly Target[], reached: readonly Target[]): Promise<HostPolicy> {
    await this.settings();
    for (const target of targets) await this.#lookFor(target, policy, reached);
    return withMirrors(policy, [...this.#origins]);
  }

  /** Asks until the target is found, or nobody is left who could name it. */
  async #lookFor(target: Target, policy: HostPolicy, reached: readonly Target[]): Promise<void> {
    // The answer changes nothing for a host that is denied by name, or that an admin stands behind already.
    const { decision, by } = decideHost(policy, target);
    if (['no-network', 'malformed', 'listed', 'mirror', 'git-host'].includes(by)) return;
    if (decision === 'deny' && by === 'rule') return;

    const isFound = (): boolean => [...this.#origins].some((origin) => isSame(targetOfUrl(origin), target));
    // A toolchain that has the index in its cache goes straight to the download host, which often has the same domain.
    const couldName = (source: Source): boolean =>
      reached.some((each) => isSame(each, source.target)) || domainOf(source.target) === domainOf(target);
    const askSources = (): Promise<unknown> =>
      Promise.all(this.#sources.filter(couldName).map((source) => this.#askSource(source)));

    if (!isFound()) await askSources();
    // No toolchain's default is an address.
    if (fixedAddresses(target.hostname)) return;
    for (const toolchain of toolchains) if (!isFound()) await this.#askDefaults(toolchain);
    if (!isFound()) await askSources();
  }

  #askSetup(toolchain: Toolchain): Promise<void> {
    return this.#once(`the settings of ${toolchain.name}`, async () => {
      const setup = await toolchain.ask(new Server(this.#options.env));
      this.#setups.set(toolchain, setup);
      const sources = await this.#addSources(toolchain, setup.urls);
      // Programs reach loopback without the proxy, so its ports must be known before they start.
      const local = sources.filter(({ target }) => /^(127\.|\[::1\]$)|(^|\.)localhost$/.test(target.hostname));
      await Promise.all(local.map((source) => this.#askSource(source)));
    });
  }

  #askDefaults(toolchain: Toolchain): Promise<void> {
    return this.#once(`the defaults of ${toolchain.name}`, async () => {
      if (!toolchain.defaults) return;
      const { script, path = '' } = toolchain.defaults;
      const asked = await this.#rehearse(script, await this.settings());
      const urls = asked.map((target) => `${target.port === 80 ? 'http' : 'https'}://${formatTarget(target)}/${path}`);
      const isNew = (url: string): boolean =>
        !this.#sources.some((source) => source.toolchain === toolchain && isSame(targetOfUrl(url), source.target));
      await this.#addSources(toolchain, urls.filter(isNew));
    });
  }

  #askSource({ url, toolchain: { name, sample } }: Source): Promise<void> {
    return this.#once(`the download host of ${name} at ${url}`, async () => {
      if (sample) await this.#addOrigins(await downloadOrigins(url, sample, this.#options.env));
    });
  }

  async #addSources(toolchain: Toolchain, urls: readonly string[]): Promise<Source[]> {
    const sources = urls.flatMap((url) => {
      const target = targetOfUrl(url);
      return target ? [{ url, target, toolchain }] : [];
    });
    this.#sources.push(...sources);
    await this.#addOrigins(sources.map(({ url, target }) => `${new URL(url).protocol}//${formatTarget(target)}`));
    return sources;
  }

  async #addOrigins(origins: readonly string[]): Promise<void> {
    const { size } = this.#origins;
    for (const origin of origins) this.#origins.add(origin);
    if (this.#origins.size > size) await this.#options.onFound([...this.#origins]);
  }

  #once(question: string, ask: () => Promise<void>): Promise<void> {
    const answer =
      this.#questions.get(question) ??
      ask().catch((error: unknown) => {
        this.#options.onProblem(question, error);
        setTimeout(() => this.#questions.delete(question), retryMs).unref();
      });
    this.#questions.set(question, answer);
    return answer;
  }
}

function isSame(one: Target | undefined, other: Target): boolean {
  return one?.hostname === other.hostname && one.port === other.port;
}

function domainOf({ hostname }: Target): string {
  return fixedAddresses(hostname) ? hostname : hostname.split('.').slice(-2).join('.');
}
