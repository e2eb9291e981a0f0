export { normalizeBaseUrl } from './address.ts';
export { costMicros, modelLimits, type Price } from './catalog.ts';
export { testConnection } from './connection-test.ts';
export { ProviderError } from './errors.ts';
export * from './kinds.ts';
export type { ModelReply, ModelRequest, Provider, Usage } from './model.ts';
export { requestReply } from './request.ts';
