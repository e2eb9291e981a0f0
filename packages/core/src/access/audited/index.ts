import { decisionActions } from './decisions.ts';
import { outsideActions } from './outside.ts';
import { settingsActions } from './settings.ts';
import { teamActions } from './team.ts';
import { workActions } from './work.ts';

/** Every action that can be audited, with its words. One that is not here does not compile. */
export const auditActions = {
  ...decisionActions,
  ...workActions,
  ...outsideActions,
  ...teamActions,
  ...settingsActions,
};

export type AuditAction = keyof typeof auditActions;

export type AuditDetails<Action extends AuditAction> = Parameters<(typeof auditActions)[Action]['say']>[0];
