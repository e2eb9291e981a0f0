import { findProvider } from '@pydantic/genai-prices';
import { expect, test } from 'vitest';
import { listedAbilities } from './abilities.ts';
import { costMicros, modelAbilities } from './index.ts';

const usage = { inputTokens: 1000, outputTokens: 10, cacheReadTokens: 100, cacheWriteTokens: 200 };
const sonnet = { kind: 'anthropic', model: 'claude-sonnet-4-5-20250929', baseUrl: null, price: null } as const;

test('fresh, cached and written tokens each cost their own price', () => {
  expect(costMicros(sonnet, usage)).toBe(700 * 3 + 30 + 200 * 3.75 + 10 * 15);
});

test('a hosted OpenAI-compatible service has its own prices', () => {
  const baseUrl = 'https://openrouter.ai/api/v1';
  const provider = { kind: 'openai-compatible', model: 'openai/gpt-4o', baseUrl, price: null } as const;
  expect(costMicros(provider, { ...usage, cacheReadTokens: 0, cacheWriteTokens: 0 })).toBe(2600);
});

test.each([
  { model: 'a-model-from-next-year' },
  { baseUrl: 'http://localhost:11434/v1' },
  { baseUrl: 'https://api.anthropic.com.example.org/v1' },
  { kind: 'openai-compatible' as const },
])('the price is unknown, not zero, for %j', (change) => {
  expect(costMicros({ ...sonnet, ...change }, usage)).toBeNull();
});

test('an admin’s price wins, has rates for the cache, may be zero, and is rounded up', () => {
  const price = { inputPerMillion: 0.1, outputPerMillion: 0.01, cacheReadPerMillion: 0.02, cacheWritePerMillion: 0.5 };
  expect(costMicros({ ...sonnet, price }, usage)).toBe(70 + 2 + 100 + 1);
  const free = { inputPerMillion: 0, outputPerMillion: 0, cacheReadPerMillion: 0, cacheWritePerMillion: 0 };
  expect(costMicros({ ...sonnet, price: free }, usage)).toBe(0);
});

test.each([
  ['anthropic', 'claude-sonnet-4-5', null, 200_000, 32_000],
  ['anthropic', 'claude-3-haiku-20240307', 'https://gateway.example.com/v1', 200_000, 4096],
  ['openai', 'gpt-4o', null, 128_000, 16_384],
  ['openai', 'gpt-4', null, 8192, 2048],
  ['openai', 'gpt-5-chat-latest', null, 400_000, 16_384],
  ['openai-compatible', 'anthropic/Claude-Sonnet-4.5', 'https://gateway.example.com/v1', null, 32_000],
  ['openai-compatible', 'qwen3', 'http://localhost:11434/v1', null, 8192],
] as const)(
  '%s’s %s is never asked for more than it can write',
  (kind, model, baseUrl, contextTokens, maxOutputTokens) => {
    expect(modelAbilities({ kind, model, baseUrl })).toMatchObject({ contextTokens, maxOutputTokens });
  },
);

test('an unknown model gets safe defaults, whatever it is called', () => {
  expect(modelAbilities({ ...sonnet, model: 'claude-next-9' })).toEqual({
    contextTokens: null,
    maxOutputTokens: 8192,
    bindsThinking: false,
  });
});

test('what an admin sets wins, but a reply never takes more than a quarter of the context', () => {
  const opus = { ...sonnet, model: 'claude-opus-5-5' };
  expect(modelAbilities({ ...opus, bindsThinking: null }).bindsThinking).toBe(true);
  const set = { contextTokens: 400_000, maxOutputTokens: 64_000, bindsThinking: false };
  expect(modelAbilities({ ...opus, ...set })).toEqual(set);
  expect(modelAbilities({ ...opus, ...set, contextTokens: 40_000 }).maxOutputTokens).toBe(10_000);
});

test('every large model in the price catalog has its abilities listed, so an upgrade cannot leave one out', () => {
  const listed = listedAbilities.flatMap(({ models }) => models);
  const unlisted = ['anthropic', 'openai']
    .flatMap((providerId) => findProvider({ providerId }).models)
    .filter(({ id, context_window }) => context_window > 200_000 && !listed.includes(id));
  expect(unlisted.map(({ id }) => id)).toEqual([]);
});
