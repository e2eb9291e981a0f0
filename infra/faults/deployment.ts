import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { connect } from '../../packages/db/src/index.ts';
import { provideBinaries, startCluster } from '../../packages/postgres/src/index.ts';
import { layoutOf } from '../../packages/postgres/src/layout.ts';
import { freePort, scratchFolder } from '../../packages/testkit/src/index.ts';
import { type Launched, launch } from '../../tests/support/processes.ts';
import { testPrograms } from '../build/checkout.js';
import { until } from './wait.ts';

/** One `detent web` or `detent worker`: a launcher, and the process that it keeps running. */
export interface Machine {
  /** Also the `application_name` of its database sessions. */
  readonly name: string;
  /** Signals the process alone, and leaves any restart to its launcher. */
  signal(signal: 'SIGKILL' | 'SIGSTOP' | 'SIGCONT'): void;
  /** Kills the launcher too, and starts another that has none of its checkouts. */
  replace(): Promise<void>;
}

export interface Deployment {
  readonly webs: readonly (Machine & { readonly url: string })[];
  readonly workers: readonly Machine[];
  readonly databasePassword: string;
  query<Row extends object>(text: string, ...values: unknown[]): Promise<Row[]>;
  /** Kills PostgreSQL and all its processes, and starts it again. */
  crashDatabase(): Promise<void>;
  dump(): string;
  /** All that each process has printed, in every life. */
  output(): Promise<string>;
  saveOutput(): Promise<string>;
  close(): Promise<void>;
}

/** Two web servers and three workers that share a durable PostgreSQL and the mirrors, but no checkouts. */
export async function deploy(command: string, variables: Record<string, string>): Promise<Deployment> {
  const home = await scratchFolder();
  const installation = { programsDir: testPrograms, report: console.error };
  const binaries = await provideBinaries(undefined, installation);
  const layout = layoutOf(join(home, 'postgres'));
  let database = await startCluster({ dir: layout.dir, installation });
  const pool = connect(database.url, () => undefined).$client;
  const databaseLogs: string[] = [];
  const launched: (Launched & { name: string })[] = [];

  const killAll = (): void => {
    for (const child of launched) if (!child.hasExited()) send(-child.pid, 'SIGKILL');
    send(database.pid, 'SIGQUIT');
  };
  process.once('exit', killAll);

  const ports = [await freePort(), await freePort()];
  function machine(part: 'web' | 'worker', number: number, port = ports[0]): Machine {
    const name = `${part}-${number}`;
    const checkouts = join(home, name);
    const env = {
      ...variables,
      PATH: [process.env.PATH, join(testPrograms, 'bubblewrap/bin')].join(delimiter),
      HOME: home,
      PORT: String(port),
      DATABASE_URL: `${database.url}?application_name=${name}`,
      DETENT_URL: `http://localhost:${ports[0]}`,
      DETENT_HOME: home,
      DETENT_CHECKOUTS: checkouts,
      DETENT_CLAUDE_CODE: join(home, 'no-claude-code'),
      DETENT_LOG_LEVEL: 'debug',
      // Few enough that the work is spread over the workers.
      DETENT_WORKER_CONCURRENCY: '8',
    };
    function start(): Launched {
      const child = { name, ...launch([process.execPath, command, part], { env }) };
      launched.push(child);
      return child;
    }
    let launcher = start();
    return {
      name,
      signal(signal) {
        for (const pid of childrenOf(launcher.pid)) send(pid, signal);
      },
      async replace() {
        send(-launcher.pid, 'SIGKILL');
        await launcher.exited;
        await rm(checkouts, { recursive: true, force: true, maxRetries: 5 });
        launcher = start();
      },
    };
  }

  const output = async (): Promise<string> =>
    [
      ...launched.map((child) => `── ${child.name}\n${child.output()}`),
      ...[...databaseLogs, await readFile(layout.log, 'utf8')].map((log) => `── PostgreSQL\n${log}`),
    ].join('\n');

  return {
    webs: ports.map((port, at) => ({ ...machine('web', at + 1, port), url: `http://localhost:${port}` })),
    workers: [1, 2, 3].map((number) => machine('worker', number)),
    databasePassword: new URL(database.url).password,
    query: async (text, ...values) => (await pool.query(text, values)).rows,
    async crashDatabase() {
      for (const pid of [database.pid, ...childrenOf(database.pid)]) send(pid, 'SIGKILL');
      await until('PostgreSQL to end', async () => !(await database.isRunning()), 10);
      databaseLogs.push(await readFile(layout.log, 'utf8'));
      database = await startCluster({ dir: layout.dir, installation });
    },
    dump: () => execFileSync(join(binaries.dir, 'pg_dump'), [database.url], { encoding: 'utf8', maxBuffer: 2 ** 29 }),
    output,
    async saveOutput() {
      const file = join(await mkdtemp(join(tmpdir(), 'detent-faults-')), 'output.log');
      await writeFile(file, await output());
      return file;
    },
    async close() {
      process.off('exit', killAll);
      await pool.end();
      killAll();
      await Promise.all(launched.map(({ exited }) => exited));
    },
  };
}

function childrenOf(pid: number): number[] {
  const { stdout, error } = spawnSync('pgrep', ['-P', String(pid)], { encoding: 'utf8' });
  if (error) throw new Error('The fault run needs pgrep. Install procps.');
  return stdout.match(/\d+/g)?.map(Number) ?? [];
}

function send(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}
