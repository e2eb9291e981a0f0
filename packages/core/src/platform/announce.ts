import { notify, type Queryable } from '@detent/db';

/** Has every open screen of the workspace read its data again. */
export function announceWorkspace(db: Queryable, workspaceId: string): Promise<void> {
  return notify(db, 'detent_live', { type: 'changed', topic: 'workspace', workspaceId });
}
