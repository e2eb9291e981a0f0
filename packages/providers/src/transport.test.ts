import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { type ModelRequest, requestReply } from './index.ts';

/** For answers that no real provider gives, and the scripted model therefore cannot. */
async function serverThat(respond: (response: ServerResponse) => void) {
  const seen = { connections: 0, body: '' };
  const server = createServer((request, response) => {
    seen.body = '';
    request
      .on('data', (chunk) => {
        seen.body += chunk;
      })
      .on('end', () => respond(response));
  }).on('connection', () => seen.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const ask = (change: Partial<ModelRequest> = {}) =>
    requestReply({
      provider: { id: 'mine', kind: 'openai-compatible', model: 'local', baseUrl, apiKey: null },
      system: '',
      dialogue: [{ from: 'user', text: 'Go' }],
      tools: [{ name: 'look', description: 'Looks.', jsonSchema: { type: 'object' } }],
      maxOutputTokens: 100,
      cacheKey: 'key',
      signal: new AbortController().signal,
      ...change,
    });
  return { ask, seen };
}

const chunk = (delta: object, finish?: string) =>
  `data: ${JSON.stringify({ choices: [{ delta, finish_reason: finish }] })}\n\n`;
const whole = `${chunk({ content: 'Hi' }, 'stop')}data: [DONE]\n\n`;

test('a web page at the base URL is called what it is', async () => {
  const { ask } = await serverThat((response) => response.setHeader('content-type', 'text/html').end('<html></html>'));
  await expect(ask()).rejects.toMatchObject({
    reason: 'permanent',
    message: expect.stringMatching(/^No streaming[^<]*$/),
  });
});

test('keep-alives alone do not hold a turn for ever', async () => {
  const { ask } = await serverThat((response) => {
    const timer = setInterval(() => response.write(': busy\n\n'), 10);
    response.on('close', () => clearInterval(timer));
  });
  await expect(ask({ stallMs: 100 })).rejects.toThrow(/stalled/);
});

test('a finished reply does not wait for its response to end', async () => {
  const { ask } = await serverThat((response) => response.write(whole));
  expect((await ask()).parts).toEqual([{ type: 'text', text: 'Hi' }]);
});

test('a last event without its blank line counts', async () => {
  const { ask } = await serverThat((response) => response.end(chunk({ content: 'Hi' }, 'stop').trim()));
  expect((await ask()).parts).toEqual([{ type: 'text', text: 'Hi' }]);
});

test('requests reuse their connections', async () => {
  const { ask, seen } = await serverThat((response) => response.end(whole));
  for (let turn = 0; turn < 10; turn++) await ask();
  // A connection is free again a tick after its reply.
  expect(seen.connections).toBeLessThanOrEqual(2);
});

test.each(['data: {"choices": [\n\n', chunk({ content: 7 })])(
  'the unreadable event %j fails the reply rather than leave a hole in it, and hangs up',
  async (event) => {
    let closed: Promise<unknown> | undefined;
    const { ask } = await serverThat((response) => {
      closed = once(response, 'close');
      response.write(event);
    });
    await expect(ask()).rejects.toMatchObject({ reason: 'passing' });
    await closed;
  },
);

test.each(['content_filter', 'refusal', 'SAFETY'])(
  'a reply that ends with %s is refused, and keeps no calls',
  async (reason) => {
    const calls = [{ index: 0, function: { name: 'look', arguments: '{}' } }];
    const { ask } = await serverThat((response) => response.end(chunk({ tool_calls: calls }, reason)));
    expect(await ask()).toMatchObject({ parts: [], cutShort: 'refused' });
  },
);

test('Gemini gets its call signatures back, and reasoning is not returned in a field that was never sent', async () => {
  const signed = {
    function: { name: 'look', arguments: '{}' },
    extra_content: { google: { thought_signature: 'sig' } },
  };
  const { ask, seen } = await serverThat((response) =>
    response.end(chunk({ reasoning: 'Hm' }) + chunk({ tool_calls: [signed] }, 'stop')),
  );
  const { parts } = await ask();
  await ask({
    dialogue: [{ from: 'model', reply: { kind: 'reply', parts, providerId: 'mine', sawSeq: 1 }, results: [] }],
  });
  expect(seen.body).toContain('"thought_signature":"sig"');
  expect(seen.body).not.toContain('reasoning');
});

const thinking = (text: string) => ({ type: 'thinking', thinking: [{ type: 'text', text }] });
const piece = (sent: object) => ({ tool_calls: [{ index: 0, function: sent }] });

test.each([
  {
    what: 'Mistral’s lists of parts',
    deltas: [{ content: [thinking('H')] }, { content: [thinking('m'), { type: 'text', text: 'H' }] }, { content: 'i' }],
    parts: [
      { type: 'reasoning', text: 'Hm' },
      { type: 'text', text: 'Hi' },
    ],
  },
  {
    what: 'a name that comes after its arguments',
    deltas: [piece({ arguments: '{"a":' }), piece({ name: 'look', arguments: '1}' })],
    parts: [{ type: 'call', id: expect.any(String), name: 'look', input: { a: 1 } }],
  },
  {
    what: 'fields that are null or false',
    deltas: [{ role: null, content: 'Hi', reasoning: null, refusal: false, tool_calls: null }],
    parts: [{ type: 'text', text: 'Hi' }],
  },
])('a reply with $what is read whole', async ({ deltas, parts }) => {
  const events = deltas.map((delta) => chunk(delta)).join('') + chunk({}, 'stop');
  const { ask } = await serverThat((response) => response.end(events));
  expect(await ask()).toEqual({ parts, usage: null });
});

test('a call that never gets a name fails the reply', async () => {
  const { ask } = await serverThat((response) => response.end(chunk(piece({ arguments: '{}' }), 'stop')));
  await expect(ask()).rejects.toMatchObject({ reason: 'passing' });
});
