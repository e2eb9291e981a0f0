export { normalizeBaseUrl } from './address.ts';
export { costMicros, modelLimits, type Price } from './catalog.ts';
export { testConnection } from './connection-test.ts';
export { newCallId } from './draft.ts';
export { ProviderError, quote, refused } from './errors.ts';
export * from './kinds.ts';
export type { ModelReply, ModelRequest, Provider, Usage } from './model.ts';
export { type PlainMessage, plainMessages } from './plain-messages.ts';
export { requestReply } from './request.ts';
