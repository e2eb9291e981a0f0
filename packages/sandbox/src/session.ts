import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { type Confiner, planView } from './confine/view.ts';
import { cleanEnvironment } from './environment.ts';
import { explainStart, SandboxError } from './error.ts';
import type { Host } from './host/host.ts';
import { masked, plainText } from './output/filters.ts';
import { Recorder } from './output/recorder.ts';
import type { RunOptions, RunResult, Session, SessionOptions } from './sandbox.ts';
import { createScratch, removeFolder, type Scratch } from './scratch.ts';
import { type Launch, supervise } from './supervise.ts';

/** A longer delay makes a timer fire at once. */
const maxTimeoutMs = 2 ** 31 - 1;

export function openSession(host: Host, confiner: Confiner | undefined, options: SessionOptions): Session {
  let closed = false;
  const running = new Map<AbortController, Promise<RunResult>>();
  let scratch: Promise<Scratch> | undefined;
  let launch: Promise<Launch> | undefined;

  async function execute(command: string, run: RunOptions, stop: AbortSignal): Promise<RunResult> {
    if (closed) throw new Error('This sandbox session is closed. Open a new one.');
    if (!confiner && options.confinement.worktree !== 'writable') {
      throw new SandboxError('This host has no sandbox to keep the worktree read-only, so the command was not run.');
    }
    scratch ??= createScratch(host.dataDir, options.cacheDir);
    launch ??= scratch.then((made) => prepareLaunch(host, confiner, options, made));
    const [{ output }, base] = await Promise.all([scratch, launch]);

    const recorder = new Recorder(join(output, `${randomUUID()}.log`));
    const [clean, mask] = [plainText(), masked(run.mask ?? [])];
    const take = (piece: string, isLast = false): void => {
      const text = mask(clean(piece, isLast), isLast);
      recorder.add(text);
      if (text !== '') run.onOutput?.(text);
    };
    const exitCode = await supervise(command, { ...base, env: { ...base.env, ...run.env } }, stop, take);
    take('', true);
    return { exitCode, ended: exitCode === null && stop.aborted ? stop.reason : 'exited', ...recorder.result() };
  }

  return {
    async run(command, run) {
      const stop = new AbortController();
      const abort = (): void => stop.abort('aborted');
      const timer = setTimeout(() => stop.abort('timeout'), Math.min(run.timeoutMs, maxTimeoutMs));
      run.signal.addEventListener('abort', abort);
      if (run.signal.aborted) abort();
      const result = execute(command, run, stop.signal);
      running.set(stop, result);
      try {
        return await result;
      } catch (error) {
        throw explainStart(error);
      } finally {
        clearTimeout(timer);
        run.signal.removeEventListener('abort', abort);
        running.delete(stop);
      }
    },
    async close() {
      closed = true;
      for (const stop of running.keys()) stop.abort('aborted');
      await Promise.allSettled(running.values());
      // A scratch space that could not be made has already failed its command.
      const made = await scratch?.catch(() => undefined);
      if (made) await removeFolder(made.root);
    },
  };
}

async function prepareLaunch(
  host: Host,
  confiner: Confiner | undefined,
  options: SessionOptions,
  scratch: Scratch,
): Promise<Launch> {
  const { prefix, tmp } = confiner
    ? await confiner(await planView(host, options, scratch), scratch)
    : { prefix: [], tmp: scratch.tmp };
  const env = { ...cleanEnvironment(host, { home: scratch.home, tmp, cacheDir: options.cacheDir }), ...options.env };
  return { prefix, path: host.path, cwd: options.worktree, env };
}
