import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { resolve } from 'node:path';

const answerMs = 15_000;

/** How the server has set one toolchain up. None of it holds a credential. */
export interface Setup {
  /** The addresses of its package sources. */
  readonly urls: readonly string[];
  /** Only for settings that no file of a repository can make, since a variable would override that file. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** As `settings` of the sandbox's commands. */
  readonly files?: Readonly<Record<string, string>>;
}

export interface Toolchain {
  readonly name: string;
  ask(server: Server): Promise<Setup>;
  /**
   * For defaults that the toolchain cannot print. The script runs with the network closed, and each host that it asks
   * for is a source, at `path`.
   */
  readonly defaults?: { readonly script: string; readonly path?: string };
  /** A page of a source that leads to the host of its files, by a redirect or by the `link` in its text. */
  readonly sample?: { readonly path: string; readonly link?: RegExp };
}

/** The worker's own account, where toolchains are asked. */
export class Server {
  readonly env: NodeJS.ProcessEnv;

  constructor(env: NodeJS.ProcessEnv) {
    this.env = env;
  }

  /** What a program prints, or nothing if it is missing or fails. Only one that hangs is an error. */
  output(program: string, ...args: string[]): Promise<string> {
    // Version managers would fetch a program that they lack.
    const env = { ...this.env, COREPACK_ENABLE_NETWORK: '0', COREPACK_ENABLE_AUTO_PIN: '0', GOTOOLCHAIN: 'local' };
    // The root folder lies in no project, whose settings a toolchain would add to the server's.
    const options = { cwd: '/', env, timeout: answerMs, killSignal: 'SIGKILL' } as const;
    return new Promise((answer, fail) => {
      const child = execFile(program, args, options, (error, stdout) =>
        error?.killed ? fail(new Error(`${program} did not answer in time.`)) : answer(error ? '' : stdout),
      );
      child.stdin?.end();
    });
  }

  /** The text of a file, by a path from the home folder, or nothing if it is missing. */
  file(...path: string[]): Promise<string> {
    return readFile(resolve(this.env.HOME ?? homedir(), ...path), 'utf8').then(
      (text) => text.replace(/^\uFEFF/, ''),
      () => '',
    );
  }
}

/** An address without its user, password and query. Undefined for what is no address. */
export function withoutCredentials(value: unknown): string | undefined {
  const text = typeof value === 'string' ? value.trim() : '';
  if (!/^[a-z+]+:\/\/\S+$/i.test(text) || !URL.canParse(text)) return undefined;
  return text.replace(/\/\/[^/]*@/, '//').replace(/[?#].*/, '');
}

/** The addresses among these values, each of which may be a list with spaces. */
export function addressesIn(...values: unknown[]): string[] {
  const words = values.flat().flatMap((value) => (typeof value === 'string' ? value.split(/\s+/) : []));
  return words.flatMap((word) => withoutCredentials(word) ?? []);
}
