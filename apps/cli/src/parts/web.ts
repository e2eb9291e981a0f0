import { pathToFileURL } from 'node:url';
import { readAddress } from '@detent/core/config';
import { readMetricsAddress } from '../metrics/address.ts';
import { nextServer } from '../shipped.ts';
import { endWithLauncher } from './lifeline.ts';

endWithLauncher();
const metrics = readMetricsAddress(process.env, 'web');
if (metrics) await (await import('../metrics/serve.ts')).serveMetrics('web', metrics);
const { host, port } = readAddress(process.env);
// Next listens on HOSTNAME, which shells and containers set to the machine's name.
Object.assign(process.env, { HOSTNAME: host, PORT: String(port), NEXT_TELEMETRY_DISABLED: '1' });
// Next's banner would show an address other than the one that people use. Its warnings and errors still appear.
console.log = () => undefined;
await import(pathToFileURL(nextServer).href);
