export { Checkout } from './checkout/checkout.ts';
export type { SearchResult } from './checkout/search.ts';
export { GitError } from './error.ts';
export type { ChangedFile } from './mirror/changes.ts';
export { createMirror } from './mirror/create.ts';
export { type LogEntry, Mirror } from './mirror/mirror.ts';
export { parseSource, type Remote, repositoryName } from './source.ts';
export type { Person, WorktreeState } from './state.ts';
