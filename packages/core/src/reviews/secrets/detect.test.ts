import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { detectSecrets } from './detect.ts';
import { withoutSecrets } from './mask.ts';

const madeUp = (count: number) => `ghp_${`${count}`.padStart(36, 'm')}`;

test('each secret of a long text is found once, whole and on its line, wherever the text is cut', async () => {
  const values = Array.from({ length: 1500 }, (_, at) => madeUp(at));
  const text = values.map((value) => `key = "${value}"`).join('\n');
  const secrets = await detectSecrets(text);
  expect(secrets).toEqual(
    values.map((value, at) => ({ kind: 'GitHub token', value, startLine: at + 1, endLine: at + 1 })),
  );
  expect(await withoutSecrets(text)).toBe(values.map(() => 'key = "[secret]"').join('\n'));
});

test('a key at the end of a line of 5 MB is found', async () => {
  const secrets = await detectSecrets(`${'see https://a:b '.repeat(330_000)}${madeUp(1)}`);
  expect(secrets).toMatchObject([{ value: madeUp(1), startLine: 1 }]);
});

test('a private key is found whole where the text is cut', async () => {
  const key = `${generateKeyPairSync('rsa', { modulusLength: 1024 }).privateKey.export({ type: 'pkcs8', format: 'pem' })}`;
  const secrets = await detectSecrets(`${'\n'.repeat(15_900)}${key}`);
  expect(secrets).toMatchObject([{ kind: 'Private key', value: key.trim(), startLine: 15_901 }]);
});
