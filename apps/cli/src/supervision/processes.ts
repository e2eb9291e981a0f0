import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Cluster } from '@detent/postgres';
import { type Part, scriptOf } from '../package-paths.ts';
import { readDrainMs } from './drain.ts';
import { silenceSeconds, watchHeartbeats } from './heartbeat.ts';
import type { RunningProcess } from './supervisor.ts';

/** After the drain, to hand over what it had to interrupt. */
const graceMs = 4_000;
const clusterPollMs = 500;

export async function spawnPart(part: Part, env: NodeJS.ProcessEnv): Promise<RunningProcess> {
  const drainMs = readDrainMs(env);
  const child = fork(scriptOf(part), { env, stdio: ['ignore', 'inherit', 'inherit', 'ipc'] });
  await once(child, 'spawn');
  let frozen = false;
  watchHeartbeats(child, () => {
    frozen = true;
    child.kill('SIGKILL');
  });
  const ended = once(child, 'exit').then(([code, signal]) => {
    if (frozen) return `was frozen for ${silenceSeconds} s`;
    return signal ? `was ended by ${signal}` : `exited with code ${code}`;
  });
  return {
    ended,
    async stop(): Promise<void> {
      child.kill('SIGTERM');
      const deadline = setTimeout(() => child.kill('SIGKILL'), drainMs + graceMs);
      await ended;
      clearTimeout(deadline);
    },
  };
}

/** An adopted cluster is not our child, so its end is found by looking. */
export function watchCluster(cluster: Cluster): RunningProcess {
  async function watch(): Promise<string> {
    while (await cluster.isRunning()) await sleep(clusterPollMs);
    return 'stopped';
  }
  return { ended: watch(), stop: cluster.stop };
}
