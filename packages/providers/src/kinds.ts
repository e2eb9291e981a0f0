export const providerKinds = ['anthropic', 'openai', 'openai-compatible', 'claude-code'] as const;

export type ProviderKind = (typeof providerKinds)[number];
