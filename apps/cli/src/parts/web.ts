import { pathToFileURL } from 'node:url';
import { readAddress } from '@detent/core/config';
import { nextServer } from '../shipped.ts';
import { endWithLauncher } from './lifeline.ts';

endWithLauncher();
const { host, port } = readAddress(process.env);
// Next listens on HOSTNAME, which shells and containers set to the machine's name.
Object.assign(process.env, { HOSTNAME: host, PORT: String(port), NEXT_TELEMETRY_DISABLED: '1' });
// Next's banner would show an address other than the one that people use. Its warnings and errors still appear.
console.log = () => undefined;
await import(pathToFileURL(nextServer).href);
