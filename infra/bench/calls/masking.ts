import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { maskerOf } from '../../../packages/executor/src/index.ts';

const megabyte = 2 ** 20;
const key = (bytes: number): string => randomBytes(bytes).toString('base64');

/** The last two are as large as a secret file may be. */
const secrets: Record<string, () => string> = {
  'a typical .env': () => `NODE_ENV=production\nAPI_KEY=${key(30)}\nDATABASE_URL=postgres://app:swordfish@db.test/shop`,
  'a key of 256 KB': () => key(189_000).replace(/.{64}/g, '$&\n'),
  '9,000 passwords': () => Array.from({ length: 9000 }, (_, at) => `KEY_${at}_TOKEN=${key(9)}`).join('\n'),
};

/** A row of the report for each secret. Times are the processor's, so that a busy machine changes them little. */
export async function masking(): Promise<string[]> {
  const sample = await readFile(new URL('../../../docs/architecture.md', import.meta.url), 'utf8');
  const output = sample.repeat(Math.ceil((8 * megabyte) / sample.length));
  const rows: string[] = [];
  for (const [name, make] of Object.entries(secrets)) {
    const start = processorMs();
    const { mask } = await maskerOf({ SECRET: make() });
    mask(sample);
    const ready = processorMs();
    mask(output);
    const speed = output.length / megabyte / ((processorMs() - ready) / 1000);
    rows.push(
      `Masking ${name}: ${Math.round(ready - start)} ms to prepare, and then ${speed.toFixed(0)} MB of output a second.`,
    );
  }
  return rows;
}

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
