import { explain } from '../explain.ts';
import { readMetricsAddress } from '../metrics/address.ts';
import { pagesFolder } from '../package-paths.ts';
import { sendHeartbeats } from '../supervision/heartbeat.ts';
import { stopSignal, untilAborted } from '../supervision/signals.ts';
import { endWithLauncher } from './end-with-launcher.ts';

const stopping = stopSignal();
endWithLauncher();
sendHeartbeats();
// Next and better-auth read this as they load.
Object.assign(process.env, { NODE_ENV: 'production' });
// Next's progress is no news to those who run Detent. Its warnings and errors still appear.
console.log = () => undefined;
try {
  const metrics = readMetricsAddress(process.env, 'web');
  if (metrics) await (await import('../metrics/serve.ts')).serveMetrics('web', metrics);
  const { startWebServer } = await import('@detent/web/server/web-server');
  const server = await startWebServer(process.env, { dir: pagesFolder });
  await untilAborted(stopping);
  await server.stop();
  process.exit(0);
} catch (error) {
  console.error(`The web server stopped: ${explain(error)}`);
  process.exit(1);
}
