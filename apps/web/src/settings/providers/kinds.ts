import type { Provider } from '../lists.ts';

interface KindTexts {
  readonly label: string;
  /** Suggestions, best first. Any other name works too. */
  readonly models: readonly string[];
}

export const providerKinds: Record<Provider['kind'], KindTexts> = {
  anthropic: { label: 'Anthropic', models: ['claude-sonnet-5-5', 'claude-opus-5-5', 'claude-haiku-5-5'] },
  openai: { label: 'OpenAI', models: ['gpt-6.1-sol', 'gpt-6-astra', 'gpt-6-luna'] },
  'openai-compatible': { label: 'OpenAI-compatible', models: ['qwen3-coder', 'gpt-oss:20b'] },
};
