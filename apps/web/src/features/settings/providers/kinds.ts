import type { Provider } from '~/shared/workspace/lists.ts';

interface KindTexts {
  readonly label: string;
  /** Suggestions, best first. Any other name works too. */
  readonly models: readonly string[];
  readonly keyHint: string;
  readonly urlHint: string;
}

const claudeModels = ['claude-sonnet-5-5', 'claude-opus-5-5', 'claude-haiku-5-5'];
const keyHint = 'It is stored encrypted, and never shown again.';
const viaGateway = (vendor: string): string => `Only if you reach ${vendor} through a gateway.`;

export const providerKinds: Record<Provider['kind'], KindTexts> = {
  anthropic: { label: 'Anthropic', models: claudeModels, keyHint, urlHint: viaGateway('Anthropic') },
  openai: {
    label: 'OpenAI',
    models: ['gpt-6.1-sol', 'gpt-6-astra', 'gpt-6-luna'],
    keyHint,
    urlHint: viaGateway('OpenAI'),
  },
  'openai-compatible': {
    label: 'OpenAI-compatible',
    models: ['qwen3-coder', 'gpt-oss:20b'],
    keyHint: 'Only if the server asks for one. It is stored encrypted.',
    urlHint: 'Of Ollama, vLLM, OpenRouter or a server like them.',
  },
  'claude-code': {
    label: 'Claude Code',
    models: claudeModels,
    keyHint: `An Anthropic key, or a token from “claude setup-token”. ${keyHint}`,
    urlHint: viaGateway('Anthropic'),
  },
};
