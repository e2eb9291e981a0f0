import { type Action, whyNot } from '@detent/core/permissions';
import { createContext, use } from 'react';
import type { Outputs } from './trpc.ts';

interface CurrentWorkspace {
  readonly workspace: Outputs['workspace']['get'];
  readonly user: NonNullable<Outputs['user']['me']>;
}

export const WorkspaceContext = createContext<CurrentWorkspace | null>(null);

export function useWorkspace(): CurrentWorkspace & { workspaceId: string } {
  const current = use(WorkspaceContext);
  if (!current) throw new Error('useWorkspace is only for pages inside a workspace.');
  return { ...current, workspaceId: current.workspace.id };
}

/** The reason to show on a disabled control, from the table that the server enforces. Undefined if it is allowed. */
export function useWhyNot(action: Action): string | undefined {
  return whyNot(useWorkspace().workspace, action);
}
