import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { webhookEvents } from './permissions.ts';
import { isSigned, readDelivery } from './webhooks.ts';

const require = createRequire(import.meta.url);
const recorded = require('@octokit/webhooks-examples');
const sha = 'a'.repeat(40);
const repository = { full_name: 'acme/shop' };

test('checks a signature as in GitHub’s documented example', async () => {
  const [secret, body] = ["It's a Secret to Everybody", 'Hello, World!'];
  const signature = 'sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17';
  expect(await isSigned(secret, body, signature)).toBe(true);
  for (const wrong of [null, '', 'sha256=', signature.slice(7), `${signature}0`, signature.replace(/7$/, 'é')]) {
    expect(await isSigned(secret, body, wrong)).toBe(false);
  }
  for (const wrong of ['', 'other']) {
    expect([await isSigned(wrong, body, signature), await isSigned(secret, wrong, signature)]).toEqual([false, false]);
  }
});

test('reads each recorded delivery of the events that it asks for, and no other', () => {
  const read = new Set();
  for (const { name, examples } of recorded) {
    for (const example of examples) {
      const delivery = readDelivery(name, JSON.stringify(example));
      const isTag = name === 'push' && example.ref.startsWith('refs/tags/');
      if (isTag || !webhookEvents.some(({ event }) => event === name)) {
        expect(delivery).toBeUndefined();
        continue;
      }
      const subject =
        (name === 'pull_request' && { number: example.number }) ||
        (name === 'push'
          ? { branch: example.ref.replace('refs/heads/', '') }
          : { sha: example.sha ?? example[name].head_sha });
      expect(delivery).toEqual({ repo: example.repository.full_name, ...subject });
      read.add(name);
    }
  }
  expect(read.size).toBe(webhookEvents.length);
});

test('reads a form, and ignores its own status and anything malformed', () => {
  const form = new URLSearchParams({ payload: JSON.stringify({ repository, sha, context: 'a + b' }) });
  expect(readDelivery('status', form.toString())).toEqual({ repo: 'acme/shop', sha });
  const own = JSON.stringify({ repository, sha, context: 'detent/review' });
  for (const body of [
    own,
    JSON.stringify({ repository, sha: '--all' }),
    JSON.stringify({ repository }),
    '',
    'null',
    '{',
    'payload=%',
  ]) {
    for (const event of ['status', 'pull_request', 'check_run', null])
      expect(readDelivery(event, body)).toBeUndefined();
  }
});

test('leaves a delivery past the limits on JSON to polling, also in a form', () => {
  const read = (extra) => {
    const payload = `{"repository":${JSON.stringify(repository)},"sha":"${sha}","extra":${extra}}`;
    return [payload, new URLSearchParams({ payload }).toString()].map((body) => readDelivery('status', body));
  };
  const nested = (levels) => '['.repeat(levels) + ']'.repeat(levels);
  expect(read(nested(99))).toEqual(Array(2).fill({ repo: 'acme/shop', sha }));
  expect(read(nested(100))).toEqual([undefined, undefined]);
  expect(read(JSON.stringify(Array(200_000).fill(0)))).toEqual([undefined, undefined]);
});
