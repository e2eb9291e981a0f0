import { useQuery } from '@tanstack/react-query';
import { type Outputs, useTRPC } from '~/shared/client/trpc.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { useGitHub } from '~/shared/workspace/lists.ts';

export function isFailing({ failedAt, deliveredAt }: NonNullable<Outputs['webhook']['get']>): boolean {
  return failedAt !== null && failedAt > (deliveredAt ?? '');
}

/** By page: whether something that is set up there does not work now. */
export function useFailingPages(): Record<string, boolean> {
  const { workspaceId } = useWorkspace();
  const enabled = !useWhyNot('manageSettings');
  const { data: webhook } = useQuery(useTRPC().webhook.get.queryOptions({ workspaceId }, { enabled }));
  const { connection, ownRefusal } = useGitHub().data ?? {};
  return {
    account: Boolean(ownRefusal),
    github: Boolean(connection && (connection.refusal || connection.deliveryRefusedAt || !connection.hasOwner)),
    webhook: Boolean(webhook && isFailing(webhook)),
  };
}
