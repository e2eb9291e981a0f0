export const providerKinds = ['anthropic', 'openai', 'openai-compatible'] as const;

export type ProviderKind = (typeof providerKinds)[number];
