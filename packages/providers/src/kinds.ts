/** Those that an admin can add. */
export const providerKinds = ['anthropic', 'openai', 'openai-compatible', 'claude-code'] as const;

/** Only a tour has a `scripted` provider, and the harness answers for it. */
export type ProviderKind = (typeof providerKinds)[number] | 'scripted';
