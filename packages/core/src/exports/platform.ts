export { asRefusal, Refusal } from '../platform/errors.ts';
export { excerpt, isId, paging, workspaceInput, workspacePageInput } from '../platform/input/fields.ts';
export { withLogIds } from '../platform/log.ts';
export { publicOrAllowed, wasPrivate } from '../platform/outbound.ts';
export { Vault } from '../platform/secrets/vault.ts';
export { openServices, type Services } from '../platform/services.ts';
export { connectionProblem, isFullDisk } from '../platform/system-errors.ts';
