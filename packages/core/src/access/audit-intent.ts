import type { EffectClass } from '@detent/modes';
import type { Services } from '../platform/services.ts';
import { type Acting, audit, type DetailsOf } from './audit.ts';
import type { AuditAction, AuditDetails } from './audited/index.ts';
import type { OutsideAction } from './audited/outside.ts';

/**
 * Commits the intent to the audit log, and only then acts on another server, so that a crash leaves no act unlogged.
 * A failure is logged here. The caller logs success as `action`, in the transaction that stores the result.
 */
export async function withAuditedIntent<Action extends OutsideAction, Result>(
  services: Services,
  by: Acting,
  { action, spaceId, intent }: { action: Action; spaceId: string; intent: AuditDetails<`${Action}.start`> },
  act: () => Promise<Result>,
): Promise<Result> {
  await commitEvents(services, by, [`${action}.start`], spaceId, intent);
  try {
    return await act();
  } catch (error) {
    await commitEvents(services, by, [`${action}.fail`], spaceId, intent);
    throw error;
  }
}

const commandActions = {
  'shell.push': ['gitPush'],
  'shell.pullRequest': ['prCreate'],
  'shell.publish': ['prPublish', 'vendorSyncWrite'],
} as const satisfies Partial<Record<OutsideAction, readonly EffectClass[]>>;

/** Runs an agent's shell command. If it pushes or publishes, the audit log has the intent first and the outcome after. */
export async function auditCommand<Result extends { readonly exitCode: number | null }>(
  services: Services,
  turn: { readonly id: string; readonly workspaceId: string; readonly spaceId: string },
  effects: readonly EffectClass[],
  run: () => Promise<Result>,
): Promise<Result> {
  const actions = (Object.keys(commandActions) as (keyof typeof commandActions)[]).filter((action) =>
    commandActions[action].some((effect) => effects.includes(effect)),
  );
  if (actions.length === 0) return run();

  const by: Acting = { actor: { kind: 'turn', turnId: turn.id }, workspaceId: turn.workspaceId };
  const log = (stage: '.start' | '.fail' | ''): Promise<void> =>
    commitEvents(
      services,
      by,
      actions.map((action) => `${action}${stage}` as const),
      turn.spaceId,
      {},
    );
  await log('.start');
  let result: Result | undefined;
  try {
    result = await run();
    return result;
  } finally {
    await log(result?.exitCode === 0 ? '' : '.fail');
  }
}

function commitEvents(
  { db }: Services,
  by: Acting,
  actions: readonly AuditAction[],
  spaceId: string,
  details: object,
): Promise<void> {
  return db.transaction(async (tx) => {
    for (const action of actions) await audit(tx, by, action, spaceId, ...([details] as DetailsOf<AuditAction>));
  });
}
