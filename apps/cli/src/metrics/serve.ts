import { once } from 'node:events';
import { statfs } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { observe } from '@detent/core/activity';
import { type Config, readConfig } from '@detent/core/config';
import { Counter, collectDefaultMetrics, Gauge, register } from 'prom-client';
import { explain } from '../explain.ts';
import type { Listener } from '../host/address.ts';
import type { Part } from '../package-paths.ts';
import { portVariables } from './address.ts';
import { measureBacklog } from './backlog.ts';
import { measureWeb } from './web.ts';
import { measureWorker } from './worker.ts';

/** Answers `GET /metrics` in Prometheus's format. Whatever takes work to find out is looked up only then. */
export async function serveMetrics(part: Part, { host, port }: Listener): Promise<void> {
  const config = readConfig(process.env);
  measureProcess(config);
  if (part === 'web') measureWeb(port);
  else measureWorker();
  // The web server reports the queue, which matters most when no worker is left to report it.
  const refresh = part === 'web' ? measureBacklog(config.databaseUrl) : undefined;

  const server = createServer(async (request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end('See /metrics\n');
    await refresh?.();
    await register.metrics().then(
      (text) => response.writeHead(200, { 'content-type': register.contentType }).end(text),
      (error) => response.writeHead(500).end(explain(error)),
    );
  });
  // Work matters more than its metrics, and Prometheus reports a target that does not answer.
  await once(server.listen(port, host).unref(), 'listening').catch((error) =>
    console.error(`Metrics are off (${explain(error)}). Check ${portVariables[part]} and DETENT_METRICS_HOST.`),
  );
}

function measureProcess({ home, checkoutsDir }: Config): void {
  // Percentiles of the event loop's delay would wake an idle process 100 times a second. The plain lag stays.
  collectDefaultMetrics({ eventLoopMonitoringPrecision: 60_000 });
  for (const figure of ['min', 'max', 'mean', 'stddev', 'p50', 'p90', 'p99']) {
    register.removeSingleMetric(`nodejs_eventloop_lag_${figure}_seconds`);
  }

  const problems = new Counter({
    name: 'detent_log_problems_total',
    help: 'Warnings and errors logged.',
    labelNames: ['level'],
  });
  for (const level of ['warn', 'error']) problems.inc({ level }, 0);
  observe((seen) => seen.event === 'problem' && problems.inc({ level: seen.level }));

  new Gauge({
    name: 'detent_disk_free_bytes',
    help: 'Room on the disk that holds a folder.',
    labelNames: ['folder'],
    async collect() {
      for (const [folder, path] of Object.entries({ home, mirrors: join(home, 'mirrors'), checkouts: checkoutsDir })) {
        const disk = await statfs(path).catch(() => undefined);
        if (disk) this.set({ folder }, disk.bavail * disk.bsize);
      }
    },
  });
}
