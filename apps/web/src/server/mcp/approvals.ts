import type { Context } from '@detent/core/access';
import { decideApproval, decideInput, listRequests, listRequestsInput, type OpenRequest } from '@detent/core/requests';
import { paths } from '../../shared/client/paths.ts';
import { link, tool, withoutWorkspace } from './tool.ts';

export const approvalTools = [
  tool({
    name: 'list_approvals',
    description:
      'List the open approvals. A plan_exit is an agent’s request to leave Plan mode, which decide_approval decides. ' +
      'A confirmation is a call that waits for a person, who can answer it only at its url.',
    action: 'read',
    input: listRequestsInput.omit(withoutWorkspace),
    async run(ctx, input) {
      const { items, nextCursor } = await listRequests(ctx, ['confirmation', 'plan_exit'], input);
      return { items: items.map((request) => describeRequest(ctx, request)), nextCursor };
    },
  }),
  tool({
    name: 'decide_approval',
    description:
      'Grant or reject a plan_exit, as the person you work for decides. A grant lets the agent leave Plan mode and ' +
      'change files. The agent reads the note. This neither answers a confirmation nor approves a plan.',
    action: 'decideOwnPlanExit',
    input: decideInput.omit({ remember: true }),
    async run(ctx, input) {
      await decideApproval(ctx, { ...input, remember: false });
      return { id: input.approvalId, status: input.decision === 'grant' ? 'granted' : 'rejected' };
    },
  }),
];

export function describeRequest(ctx: Context, { ask, callId: _, ...request }: OpenRequest): object {
  const url = link(ctx, paths.space(ctx.workspaceId, request.spaceId, { conversation: request.conversationId }));
  const asked = ask.kind === 'confirmation' ? { title: ask.title, command: ask.command, reason: ask.reason } : ask;
  return { ...request, ...asked, url };
}
