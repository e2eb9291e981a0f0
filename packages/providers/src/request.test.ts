import {
  call,
  cutOff,
  decline,
  drop,
  fail,
  gate,
  quirks,
  reply,
  type ScriptedModel,
  say,
  stall,
  startScriptedModel,
  think,
  unfinished,
  withQuirks,
  withUsage,
} from '@detent/testkit';
import type { ReplyPart, Utterance } from '@detent/transcript';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { type ModelRequest, type Provider, requestReply, testConnection } from './index.ts';

const schema = {
  type: 'object',
  properties: { path: { type: 'string' }, limit: { type: 'number' } },
  required: ['path'],
};
const go: Utterance = { from: 'user', text: 'Go' };

function answered(parts: ReplyPart[], { providerId = 'mine', text = 'fine' } = {}): Utterance {
  const results = parts.flatMap((part) =>
    part.type === 'call' ? [{ kind: 'result', callId: part.id, status: 'error', text } as const] : [],
  );
  return { from: 'model', reply: { kind: 'reply', parts, providerId, sawSeq: 1 }, results };
}

let model: ScriptedModel;
beforeEach(async () => {
  model = await startScriptedModel({ contextTokens: 20_000 });
});
afterEach(async () => {
  vi.unstubAllEnvs();
  await model.close();
  expect(model.refusals).toEqual([]);
});

describe.each([
  { kind: 'anthropic', name: 'claude-opus-5-5', path: '', format: 'anthropic' },
  { kind: 'openai', name: 'gpt-5', path: '/responses', format: 'responses' },
  { kind: 'openai', name: 'gpt-5', path: '', format: 'chat' },
  { kind: 'openai-compatible', name: 'mistral-large', path: '', format: 'chat' },
] as const)('$kind in the $format format', ({ kind, name, path, format }) => {
  const provider = (change: Partial<Provider> = {}): Provider => ({
    id: 'mine',
    kind,
    model: name,
    baseUrl: model.url + path,
    apiKey: model.apiKey,
    ...change,
  });
  const ask = (change: Partial<ModelRequest> = {}) =>
    requestReply({
      provider: provider(),
      system: 'Be brief.',
      dialogue: [go],
      tools: [{ name: 'read_file', description: 'Reads.', jsonSchema: schema }],
      maxOutputTokens: 1000,
      cacheKey: 'conversation-1',
      signal: new AbortController().signal,
      ...change,
    });
  const sent = () => JSON.stringify(model.requests.at(-1)?.body);

  test('text streams as it comes, and the reply has its calls and usage', async () => {
    const usage = { inputTokens: 900, outputTokens: 7, cacheReadTokens: 600, cacheWriteTokens: 0 };
    const held = gate(withUsage(reply(say('Héllo 🌍'), call('read_file', { path: 'a' })), usage));
    model.script(held.step);
    let shown = '';
    const onText = (text: string) => {
      shown += text;
      if (shown === 'Héllo 🌍') held.open();
    };
    expect(await ask({ onText })).toMatchObject({
      parts: [
        { type: 'text', text: 'Héllo 🌍' },
        { type: 'call', name: 'read_file', input: { path: 'a' } },
      ],
      usage,
    });
    expect(model.requests).toMatchObject([{ format, system: 'Be brief.', tools: ['read_file'] }]);
  });

  test('reasoning goes back to the provider that wrote it, even in another mode, and to no other', async () => {
    model.script(reply(think('Let me ponder'), call('read_file', { path: 'a' })));
    const { parts } = await ask();
    await ask({ system: 'Now plan.', dialogue: [go, answered(parts)] });
    expect(sent()).toContain('Let me ponder');
    await ask({ dialogue: [go, answered(parts, { providerId: 'other' })] });
    expect(sent()).not.toContain('Let me ponder');
    expect(model.requests.at(-1)?.results).toEqual(['fine']);
  });

  test('broken arguments and unknown tools arrive as they were sent, and can be replayed', async () => {
    model.script(reply(call('read_file', '{"path": oops'), call('no.such tool!', ''), call('x'.repeat(99), '[1]')));
    const { parts } = await ask();
    expect(parts).toMatchObject([{ input: '{"path": oops' }, { name: 'no.such tool!' }, { input: [1] }]);
    expect(parts[1]).toHaveProperty('input', {});
    await ask({ dialogue: [go, answered(parts)] });
    expect(model.requests.at(-1)?.results).toHaveLength(3);
  });

  test.each([
    ['{"path":"hal', '{"path":"hal'],
    ['{"path":"hal"}', '{"path":"hal"'],
    ['', ''],
  ])('a call cut off at %j never looks complete, though the one before it does', async (written, input) => {
    model.script(cutOff(reply(call('read_file', { path: 'a' }), call('read_file', written))));
    expect(await ask()).toMatchObject({ parts: [{ input: { path: 'a' } }, { input }], cutShort: 'length' });
  });

  test('a refused reply says so, and keeps its text and its usage', async () => {
    model.script(decline(reply(say('I will not'), call('read_file', { path: 'a' }))));
    expect(await ask()).toEqual({
      parts: [{ type: 'text', text: 'I will not' }],
      usage: expect.objectContaining({ inputTokens: expect.any(Number) }),
      cutShort: 'refused',
    });
  });

  test.each(quirks)('the turn goes on with a gateway’s %s', async (quirk) => {
    model.script(
      withQuirks(reply(say('On it'), call('read_file', { path: 'a' }), call('read_file', { path: 'b' })), quirk),
    );
    const { parts, usage, cutShort } = await ask();
    expect(parts).toMatchObject([{ text: 'On it' }, { input: { path: 'a' } }, { input: { path: 'b' } }]);
    expect({ counted: usage !== null, cutShort }).toEqual({ counted: quirk !== 'no-usage' });
    await ask({ dialogue: [go, answered(parts)] });
    expect(model.requests.at(-1)?.results).toHaveLength(2);
  });

  test('Stop keeps the text so far, drops reasoning and calls, and hangs up', async () => {
    model.script(stall(reply(think('Hm'), call('read_file', { path: 'a' }), say('So far'))));
    const stop = new AbortController();
    const onText = (text: string) => text === 'far' && setImmediate(() => stop.abort());
    expect(await ask({ signal: stop.signal, onText })).toEqual({
      parts: [{ type: 'text', text: 'So far' }],
      usage: null,
      cutShort: 'stopped',
    });
    await model.requests[0]?.closed;
  });

  test.each([
    ['during reasoning', think('Hm')],
    ['before the provider answers', fail(500)],
  ])('Stop %s leaves nothing to replay', async (_when, step) => {
    const held = gate(step);
    model.script(held.step);
    const stop = new AbortController();
    const asked = ask({ signal: stop.signal });
    await held.reached;
    stop.abort();
    expect(await asked).toEqual({ parts: [], usage: null, cutShort: 'stopped' });
  });

  test('a turn that is already stopped sends nothing', async () => {
    expect(await ask({ signal: AbortSignal.abort() })).toMatchObject({ cutShort: 'stopped' });
    expect(model.requests).toEqual([]);
  });

  test('an awkward history is sent in a form that providers accept', async () => {
    const torn = '🌍'.slice(0, 1);
    const old = (id: string): ReplyPart => ({ type: 'call', id, name: 'retired', input: { [torn]: [torn] } });
    const dialogue: Utterance[] = [
      { from: 'user', text: ' ' },
      answered([{ type: 'text', text: '\n' }, old('aaaaaaaa1')], { text: `\0${torn}` }),
      answered([old('aaaaaaaa2')], { text: '' }),
      { from: 'user', text: torn },
      answered([{ type: 'text', text: torn }]),
    ];
    await ask({ system: torn, dialogue });
    expect(sent()).not.toContain('\\ud83c');
    await ask({ system: '', dialogue, tools: [] });
    expect(sent()).toContain('retired');
  });

  test('images go with their message, and a lost one is mentioned', async () => {
    const images = [
      { id: 'kept', mediaType: 'image/png' },
      { id: 'lost', mediaType: 'image/png' },
    ];
    await ask({ dialogue: [{ ...go, images }], images: new Map([['kept', Uint8Array.of(1, 2, 3)]]) });
    expect(model.requests[0]?.messages[0]).toMatchObject({ images: 1, text: expect.stringContaining('not available') });
  });

  test('each request starts with the one before it, and asks for the provider’s cache', async () => {
    model.script(reply(think('Hm'), call('read_file', { path: 'a' })), call('read_file', { path: 'b' }));
    const dialogue = [go, answered((await ask()).parts)];
    await ask({ dialogue: [...dialogue, answered((await ask({ dialogue })).parts)] });
    const [, before, after] = model.requests.map(({ body }) => {
      const { system, tools, messages, input } = body as Record<string, unknown>;
      return JSON.stringify([system, tools, messages ?? input], (key, value) =>
        key === 'cache_control' ? undefined : value,
      );
    });
    expect(after).toContain(before?.slice(0, -2));
    expect(sent().match(/cache_control/g)?.length).toBe(kind === 'anthropic' ? 3 : undefined);
    expect(sent().includes('"prompt_cache_key":"conversation-1"')).toBe(kind === 'openai');
    expect(sent().includes('"store":false')).toBe(format === 'responses');
  });

  test.each([
    ['stalls at once', stall(), /stalled/],
    ['stalls midway', stall(say('Half')), /stalled/],
    ['never answers', gate(fail(500)).step, /stalled/],
  ])('a provider that %s is worth another try', async (_what, step, message) => {
    model.script(step);
    await expect(ask({ stallMs: 100 })).rejects.toMatchObject({
      reason: 'passing',
      message: expect.stringMatching(message),
    });
  });

  test.each([
    ['a broken connection', drop(call('read_file', { path: 'a' })), 'passing', /before it was finished/],
    ['a stream with no finish', unfinished(say('Half')), 'passing', /before it was finished/],
    ['an error in the stream', reply(say('Half'), fail(529)), 'passing', /Overloaded/],
    ['a 503', fail(503), 'passing', /HTTP 503/],
    ['a rate limit on tokens', fail(429, { message: 'Reduce the prompt length' }), 'passing', /rate/],
    [
      'an empty account',
      fail(429, { code: 'insufficient_quota', message: 'Credit balance is too low' }),
      'permanent',
      /billing/,
    ],
    ['a body that is too large', fail(413), 'context-length', /too long/],
    ['any other refusal', fail(400, { message: 'no '.repeat(5000) }), 'permanent', /^The provider refused.{0,500}$/],
  ])('%s is told apart, and not retried here', async (_what, step, reason, message) => {
    model.script(step);
    await expect(ask()).rejects.toMatchObject({ reason, message: expect.stringMatching(message) });
    expect(model.requests).toHaveLength(1);
  });

  test('a rate limit says how long the provider asked to wait', async () => {
    model.script(fail(429, { headers: { 'retry-after': '1000000' } }));
    await expect(ask()).rejects.toMatchObject({ reason: 'passing', retryAfterMs: 1e9 });
  });

  test('a conversation over the context window is recognized', async () => {
    await expect(ask({ system: 'word '.repeat(20_000) })).rejects.toMatchObject({ reason: 'context-length' });
  });

  test('the connection test passes without using up a step', async () => {
    model.script(say('Mine'));
    await testConnection(provider({ apiKey: ` ${model.apiKey}\n` }));
    expect((await ask()).parts).toMatchObject([{ text: 'Mine' }]);
  });

  test('the connection test names what is wrong, but never the key', async () => {
    const gone = await startScriptedModel();
    await gone.close();
    const cases: [Partial<Provider>, RegExp][] = [
      [{ apiKey: 'made-up-secret' }, /refused the API key.*\[key\]\.$/],
      [{ apiKey: 'made-up\nsecret' }, /line break/],
      [{ model: 'no-such-model' }, /has no model “no-such-model”/],
      [{ baseUrl: `${model.url}/wrong${path}` }, /Check the base URL/],
      [{ baseUrl: model.url.replace('http', 'https') + path }, /another protocol/],
      [{ baseUrl: gone.url + path }, /Nothing is listening/],
    ];
    for (const [change, message] of cases) {
      await expect(testConnection(provider(change))).rejects.toMatchObject({
        reason: 'permanent',
        message: expect.stringMatching(message),
      });
    }
  });

  test('a key in the environment is never used', async () => {
    vi.stubEnv('ANTHROPIC_API_KEY', model.apiKey);
    vi.stubEnv('OPENAI_API_KEY', model.apiKey);
    await expect(testConnection(provider({ apiKey: null }))).rejects.toThrow(/refused the API key/);
  });

  test('a redirect is reported, not followed', async () => {
    model.script(fail(307, { headers: { location: `${model.url}/messages` } }));
    await expect(ask()).rejects.toThrow(/redirects to/);
    expect(model.requests).toHaveLength(1);
  });
});
