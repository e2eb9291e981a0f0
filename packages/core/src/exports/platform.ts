export { connectionProblem } from '../platform/connection-problems.ts';
export { asRefusal, Refusal } from '../platform/errors.ts';
export { isFullDisk } from '../platform/full-disk.ts';
export { excerpt, isId, paging, workspaceInput, workspacePageInput } from '../platform/inputs.ts';
export { withLogIds } from '../platform/log.ts';
export { publicOrAllowed, wasPrivate } from '../platform/outbound.ts';
export { openServices, type Services } from '../platform/services.ts';
export { Vault } from '../platform/vault.ts';
