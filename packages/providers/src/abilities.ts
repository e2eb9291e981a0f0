/** What a model can do, as far as Detent has to know. */
export interface Abilities {
  /** Null when unknown. */
  readonly contextTokens: number | null;
  /** The model's limit or less: a request's worst case is reserved from budgets. */
  readonly maxOutputTokens: number;
  /** Whether the signatures of its thinking also cover the system prompt and the tools. */
  readonly bindsThinking: boolean;
}

/** For a model that is not listed: a reply that current models can all write, and no option that one could refuse. */
export const defaultAbilities = { maxOutputTokens: 8192, bindsThinking: false };

/**
 * What the price catalog does not say, by its ids of Anthropic's and OpenAI's models. It gives one id to models that
 * cost the same, so a model that can do less than its id says is listed here by its own name.
 */
export const listedAbilities: readonly (Partial<typeof defaultAbilities> & { readonly models: readonly string[] })[] = [
  {
    maxOutputTokens: 32_000,
    bindsThinking: true,
    models: ['claude-fable-5-1', 'claude-opus-5-5', 'claude-sonnet-5-5'],
  },
  {
    maxOutputTokens: 32_000,
    models: [
      ...['claude-fable-5', 'claude-haiku-4-5', 'claude-haiku-5-5'],
      ...['claude-opus-4-0', 'claude-opus-4-1', 'claude-opus-4-5', 'claude-opus-4-6', 'claude-opus-4-7'],
      ...['claude-opus-4-8', 'claude-opus-5'],
      ...['claude-3-7-sonnet-latest', 'claude-sonnet-4-0', 'claude-sonnet-4-5', 'claude-sonnet-4-6', 'claude-sonnet-5'],
      ...['gpt-4.1', 'gpt-4.1-mini', 'gpt-4.1-nano', 'gpt-5', 'gpt-5-mini', 'gpt-5-nano', 'gpt-5-pro'],
      ...['gpt-5.1', 'gpt-5.1-codex-mini', 'gpt-5.2', 'gpt-5.2-pro', 'gpt-5.3-codex'],
      ...['gpt-5.4', 'gpt-5.4-mini', 'gpt-5.4-nano', 'gpt-5.4-pro', 'gpt-5.5', 'gpt-5.5-pro'],
      ...['gpt-5.6-luna', 'gpt-5.6-sol', 'gpt-5.6-terra', 'gpt-6-astra', 'gpt-6-luna', 'gpt-6-sol', 'gpt-6.1-sol'],
      ...['o1', 'o1-pro', 'o3', 'o3-mini', 'o3-pro', 'o4-mini'],
    ],
  },
  {
    maxOutputTokens: 16_384,
    models: [
      ...['gpt-4o', 'gpt-4o-mini', 'chatgpt-4o-latest', 'gpt-5.3', 'gpt-chat-latest'],
      ...[
        'gpt-5-chat',
        'gpt-5-chat-latest',
        'gpt-5.1-chat',
        'gpt-5.1-chat-latest',
        'gpt-5.2-chat',
        'gpt-5.2-chat-latest',
      ],
      ...['gpt-5.5-chat', 'gpt-5.5-chat-latest', 'gpt-5-5-chat', 'gpt-5-5-chat-latest'],
      ...['gpt-5-1-chat', 'gpt-5-1-chat-latest', 'gpt-5-2-chat', 'gpt-5-2-chat-latest'],
    ],
  },
  {
    maxOutputTokens: 4096,
    models: [
      ...['claude-3-haiku', 'claude-3-opus-latest', 'claude-3-sonnet', 'gpt-4o-2024-05-13'],
      ...['gpt-4', 'gpt-4-32k', 'gpt-4-turbo', 'gpt-4-vision-preview'],
      ...['gpt-3.5-turbo', 'gpt-3.5-turbo-0613', 'gpt-3.5-turbo-1106', 'gpt-3.5-turbo-16k'],
    ],
  },
];
