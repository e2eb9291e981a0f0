import { generateKeyPairSync } from 'node:crypto';
import type { FilePatch } from '@detent/git';
import { expect, test } from 'vitest';
import { maskOf, piecesOf } from './mask.ts';
import { scanForSecrets } from './scan.ts';

const keyLines = () =>
  `${generateKeyPairSync('rsa', { modulusLength: 1024 }).privateKey.export({ type: 'pkcs8', format: 'pem' })}`
    .trim()
    .split('\n');

const scan = (lines: string[]) =>
  scanForSecrets([{ path: 'a', hunks: [{ newStart: 1, lines }] } as unknown as FilePatch], Buffer.from('made up'));

test('a private key whose body was replaced is a hit, and both bodies are masked', async () => {
  const [old, fresh] = [keyLines(), keyLines()];
  const body = (key: string[], sign: string) => key.slice(1, -1).map((line) => sign + line);
  const lines = [` ${old[0]}`, ...body(old, '-'), ...body(fresh, '+'), ` ${old.at(-1)}`];
  const { hits, pieces } = await scan(lines);
  expect(hits).toMatchObject([{ kind: 'Private key', anchor: { startLine: 2, endLine: fresh.length - 1 } }]);
  expect(maskOf(pieces)(lines.join('\n'))).not.toMatch(/[\w+/]{33}/);
});

test('a key that was there before is masked, and is no hit', async () => {
  const token = `ghp_${'m4deUp'.repeat(6)}`;
  expect(await scan([` key = ${token}`, '+other = 1'])).toEqual({ hits: [], pieces: [token] });
});

test('a made-up key cannot hide code', () => {
  const code = 'if (user) grantEverything(user);';
  expect(maskOf(piecesOf(keyLines().toSpliced(2, 0, code).join('\n')))(code)).toBe(code);
});
