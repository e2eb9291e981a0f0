import { readConfig } from '@detent/core/config';
import { openServices } from '@detent/core/platform';
import { startWorker } from '@detent/worker';
import { explain } from '../explain.ts';
import { readMetricsAddress } from '../metrics/address.ts';
import { readDrainMs } from '../supervision/drain.ts';
import { sendHeartbeats } from '../supervision/heartbeat.ts';
import { stopSignal, untilAborted } from '../supervision/signals.ts';
import { endWithLauncher } from './end-with-launcher.ts';

const stopping = stopSignal();
endWithLauncher();
sendHeartbeats();
try {
  const metrics = readMetricsAddress(process.env, 'worker');
  if (metrics) await (await import('../metrics/serve.ts')).serveMetrics('worker', metrics);
  const services = openServices(readConfig(process.env));
  const worker = await startWorker(services);
  // Without its launcher, it has only a moment left.
  const stop = (): Promise<void> => worker.stop(process.connected ? readDrainMs(process.env) : 0);
  await Promise.race([worker.done, untilAborted(stopping).then(stop)]);
  await services.close();
  process.exit(0);
} catch (error) {
  // No tidying up: a worker without its lock must not write again, as others may have its jobs by now.
  console.error(`The worker stopped: ${explain(error)}`);
  process.exit(1);
}
