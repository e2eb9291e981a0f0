import { join } from 'node:path';
import { startWebServer } from '../../apps/web/src/server/web-server.ts';
import { root } from '../build/checkout.js';

await startWebServer(process.env, { dir: join(root, 'apps/web'), dev: true });
