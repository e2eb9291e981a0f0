import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { type ScriptedModel, startScriptedModel } from './server.ts';
import { say, think } from './steps.ts';

let model: ScriptedModel;
beforeEach(async () => {
  model = await startScriptedModel();
});
afterEach(() => model.close());

async function post(path: string, body: object) {
  const response = await fetch(model.url + path, {
    method: 'POST',
    headers: { authorization: `Bearer ${model.apiKey}` },
    body: JSON.stringify({ model: 'any', stream: true, ...body }),
  });
  return { status: response.status, text: await response.text() };
}

async function expectRefusal(path: string, body: object, reason: RegExp) {
  const { status, text } = await post(path, body);
  expect(status).toBe(400);
  expect(JSON.parse(text).error).toMatchObject({
    type: 'invalid_request_error',
    message: expect.stringMatching(reason),
  });
  expect(model.refusals).toEqual([expect.stringMatching(reason)]);
}

const user = (content: unknown = 'Go') => ({ role: 'user', content });
const assistant = (content: unknown) => ({ role: 'assistant', content });
const parameters = { type: 'object', properties: { path: {} } };

const anthropic = {
  path: '/messages',
  body: (messages: object[]) => ({ max_tokens: 99, tools: [{ name: 'look', input_schema: parameters }], messages }),
  call: (id: string, name = 'look', input: unknown = {}) => assistant([{ type: 'tool_use', id, name, input }]),
  result: (id: string) => user([{ type: 'tool_result', tool_use_id: id, content: 'seen' }]),
};
const chat = {
  path: '/chat/completions',
  body: (messages: object[]) => ({ tools: [{ function: { name: 'look', parameters } }], messages }),
  call: (id: string, name = 'look', input: unknown = {}) => ({
    role: 'assistant',
    tool_calls: [{ id, function: { name, arguments: JSON.stringify(input) } }],
  }),
  result: (id: string) => ({ role: 'tool', tool_call_id: id, content: 'seen' }),
};
const responses = {
  path: '/responses',
  body: (input: object[]) => ({ tools: [{ name: 'look', parameters, strict: false }], input }),
  call: (id: string, name = 'look', input: unknown = {}) => ({
    type: 'function_call',
    call_id: id,
    name,
    arguments: JSON.stringify(input),
  }),
  result: (id: string) => ({ type: 'function_call_output', call_id: id, output: 'seen' }),
};

describe.each([anthropic, chat, responses])('$path', ({ path, body, call, result }) => {
  test('plays its script in order, then the standing answer', async () => {
    model.script(say('①'));
    model.respondWith(({ results }) => say(results.length === 1 ? '②' : '?'));
    const valid = body([user(), call('a'), result('a')]);
    expect((await post(path, valid)).text).toContain('①');
    expect((await post(path, valid)).text).toContain('②');
    expect(model.requests[0]?.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool']);
  });

  test.each([
    ['a call without its result', [call('a'), user()], /without a result/],
    ['a result after another message', [call('a'), user(), result('a')], /without a result/],
    ['a result without its call', [result('a')], /has no call/],
    ['an id used twice', [call('a'), result('a'), call('a'), result('a')], /unique/],
    ['a malformed id', [call('a:1'), result('a:1')], /call id/],
    ['a malformed name', [call('a', 'look.up'), result('a')], /name/],
    ['arguments that are no object', [call('a', 'look', 'text'), result('a')], /object|Invalid input/],
    ['an empty reply', [assistant([]), user()], /empty/],
    ['blank text', [user(' ')], /empty|whitespace/],
    ['a lone surrogate', [user('\ud83c')], /surrogate/],
    ['a conversation that ends with the model', [assistant('Hi')], /must end/],
  ])('refuses %s', (_what, messages, reason) => expectRefusal(path, body([user(), ...messages]), reason));
});

test('refuses a fifth cache breakpoint', () => {
  const marked = Array(5).fill({ type: 'text', text: 'Go', cache_control: { type: 'ephemeral' } });
  return expectRefusal('/messages', anthropic.body([user(marked)]), /maximum of 4/);
});

test.each([
  ['changed', 'Other', {}, /Invalid `signature`/],
  ['moved under another system prompt', 'Hm', { model: 'claude-opus-5-5', system: 'New' }, /bound/],
])('refuses thinking that was %s', async (_what, thinking, change, reason) => {
  model.script(think('Hm'));
  const signature = /"signature":"([^"]+)"/.exec((await post('/messages', anthropic.body([user()]))).text)?.[1];
  const replay = (text: string) =>
    anthropic.body([
      user(),
      assistant([
        { type: 'thinking', thinking: text, signature },
        { type: 'text', text: 'Hi' },
      ]),
      user(),
    ]);
  expect((await post('/messages', replay('Hm'))).status).toBe(200);
  await expectRefusal('/messages', { ...replay(thinking), ...change }, reason);
});

test('refuses another server’s reasoning', () => {
  const reasoning = { type: 'reasoning', id: 'rs_1', encrypted_content: 'foreign' };
  return expectRefusal('/responses', responses.body([user(), reasoning, assistant('Hi'), user()]), /encrypted/);
});

test('refuses optional arguments in a tool that is strict by default', () =>
  expectRefusal('/responses', { input: [user()], tools: [{ name: 'look', parameters }] }, /optional/));
