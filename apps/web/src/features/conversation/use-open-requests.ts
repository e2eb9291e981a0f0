import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useTRPC } from '~/shared/client/trpc.ts';
import { useWorkspace } from '~/shared/client/workspace.ts';
import type { OpenRequest } from './requests/use-shown-requests.ts';

/** What waits for a person here. One page holds it all: a turn waits on one call, and a space on one plan exit. */
export function useOpenRequests(conversationId: string): { open: OpenRequest[]; isComplete: boolean } {
  const trpc = useTRPC();
  const input = { workspaceId: useWorkspace().workspaceId, conversationId };
  const approvals = useQuery(trpc.approval.list.queryOptions(input)).data;
  const questions = useQuery(trpc.question.list.queryOptions(input)).data;
  const open = useMemo(() => [...(approvals?.items ?? []), ...(questions?.items ?? [])], [approvals, questions]);
  return { open, isComplete: Boolean(approvals && questions) };
}
