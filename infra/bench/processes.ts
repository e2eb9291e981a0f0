import { spawn } from 'node:child_process';
import { createInterface, type Interface } from 'node:readline';
import type { Writable } from 'node:stream';

const stopPatienceMs = 20_000;
const keptOutput = 2000;

export interface Launch {
  readonly command: readonly [program: string, ...args: string[]];
  readonly cwd: string;
  /** The whole environment: nothing is inherited, so no key or login on this machine can be used. */
  readonly env: Record<string, string | undefined>;
}

export interface Program {
  readonly input: Writable;
  readonly lines: Interface;
  stop(): Promise<void>;
}

/** The programs that one contender has running. */
export class Processes {
  readonly #running = new Map<number, Program>();
  readonly #adopted = new Set<number>();
  readonly #signal: AbortSignal;
  readonly #fail: (error: Error) => void;

  /** `fail` hears of any program that ends unasked. After `signal`, none starts. */
  constructor(signal: AbortSignal, fail: (error: Error) => void) {
    this.#signal = signal;
    this.#fail = fail;
  }

  get pids(): number[] {
    return [...this.#running.keys(), ...this.#adopted];
  }

  /** Counts a daemon, which one of the programs has started and will stop. */
  adopt(pid: number): void {
    this.#adopted.add(pid);
  }

  launch({ command: [file, ...args], cwd, env }: Launch): Program {
    this.#signal.throwIfAborted();
    // A group of its own, so that Ctrl-C reaches only the benchmark, which then stops everything in order.
    const child = spawn(file, args, { cwd, env: env as NodeJS.ProcessEnv, detached: true });
    for (const source of [child, child.stdin]) source.on('error', this.#fail);
    const { pid } = child;
    if (pid === undefined) throw new Error(`${file} could not be started.`);

    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        output = (output + text).slice(-keptOutput);
      });
    }
    const closed = new Promise<void>((resolve) => {
      child.on('close', () => {
        this.#running.delete(pid);
        if (!child.killed) this.#fail(new Error(`${file} ended early. Its last messages:\n${output}`));
        resolve();
      });
    });

    const program: Program = {
      input: child.stdin,
      lines: createInterface({ input: child.stdout }),
      async stop() {
        if (!child.killed) child.kill();
        const force = setTimeout(() => process.kill(-pid, 'SIGKILL'), stopPatienceMs);
        await closed;
        clearTimeout(force);
      },
    };
    this.#running.set(pid, program);
    return program;
  }

  async stop(): Promise<void> {
    await Promise.all([...this.#running.values()].map((program) => program.stop()));
  }
}
