import { expect, test } from 'vitest';
import { endpointOf, normalizeBaseUrl } from './base-url.ts';

test.each([
  ['openai-compatible', '  http://localhost:11434/ \n', 'http://localhost:11434/v1'],
  ['openai-compatible', 'localhost:11434', 'http://localhost:11434/v1'],
  ['openai-compatible', '192.168.1.5:8000/v1/', 'http://192.168.1.5:8000/v1'],
  ['openai-compatible', '[::1]:8000', 'http://[::1]:8000/v1'],
  ['openai-compatible', 'llm.example.com:8443/api', 'https://llm.example.com:8443/api/v1'],
  ['openai-compatible', 'HTTPS://LLM.example.com/v1/chat/completions', 'https://llm.example.com/v1'],
  ['openai-compatible', 'https://llm.example.com/v1beta/openai/', 'https://llm.example.com/v1beta/openai'],
  ['openai-compatible', 'https://llm.example.com/chat/completions', 'https://llm.example.com/chat/completions'],
  ['openai', 'llm.example.com/v1/responses', 'https://llm.example.com/v1/responses'],
  ['anthropic', 'https://llm.example.com/v1/messages', 'https://llm.example.com/v1'],
  ['anthropic', 'https://llm.example.com/v1/team/anthropic', 'https://llm.example.com/v1/team/anthropic/v1'],
] as const)('a base URL for %s pasted as %j is understood, and saving it again keeps it', (kind, typed, stored) => {
  expect(normalizeBaseUrl(kind, typed)).toBe(stored);
  expect(normalizeBaseUrl(kind, stored)).toBe(stored);
});

test.each([
  ['', /not a web address/],
  ['my server', /not a web address/],
  ['/v1', /not a web address/],
  ['http:/example.com', /not a web address/],
  ['ftp://example.com', /not a web address/],
  ['https://me:secret@example.com', /user name or password/],
  ['https://example.com/v1?key=secret', /query/],
])('the base URL %j is refused with the cause', (typed, message) => {
  expect(() => normalizeBaseUrl('openai', typed)).toThrow(message);
});

test('OpenAI itself is asked through Responses, and any other server through Chat Completions', () => {
  expect(endpointOf({ kind: 'openai', baseUrl: null }).format).toBe('responses');
  expect(endpointOf({ kind: 'openai', baseUrl: 'https://llm.example.com/chat/completions' })).toEqual({
    format: 'chat',
    root: 'https://llm.example.com',
  });
  expect(() => endpointOf({ kind: 'openai-compatible', baseUrl: null })).toThrow(/no base URL/);
});
