import type { Context } from '@detent/core/access';
import {
  listProposals,
  listProposalsInput,
  loadProposal,
  type ProposalView,
  planIdInput,
} from '@detent/core/proposals';
import { getTicket, listTickets, listTicketsInput, ticketInput } from '@detent/core/tickets';
import { headline } from '@detent/plans';
import { paths } from '../../shared/client/paths.ts';
import { link, tool, withoutWorkspace } from './tool.ts';

export const workTools = [
  tool({
    name: 'list_plans',
    description: 'List the plans and orchestrations of a space, newest first.',
    action: 'read',
    input: listProposalsInput,
    async run(ctx, input) {
      const { items, nextCursor } = await listProposals(ctx, input);
      return {
        items: items.map((plan) => ({ ...summary(ctx, plan), title: headline(plan.content.goal) })),
        nextCursor,
      };
    },
  }),
  tool({
    name: 'get_plan',
    description:
      'Read a plan or an orchestration: its goal, roles, steps and budget. Only an operator can approve it, at its url.',
    action: 'read',
    input: planIdInput,
    async run(ctx, { planId }) {
      const plan = await loadProposal(ctx.db, planId);
      return { ...summary(ctx, plan), approvedKeys: plan.approvedKeys, ...plan.content };
    },
  }),
  tool({
    name: 'list_tickets',
    description: 'List the tickets, newest first.',
    action: 'read',
    input: listTicketsInput.omit(withoutWorkspace),
    run: listTickets,
  }),
  tool({
    name: 'get_ticket',
    description: 'Read a ticket: its description, status, result and sub-tickets.',
    action: 'read',
    input: ticketInput,
    run: async (ctx, { ticketId }) => ({
      ...(await getTicket(ctx, ticketId)),
      url: link(ctx, paths.tickets(ctx.workspaceId, ticketId)),
    }),
  }),
];

function summary(ctx: Context, { id, kind, spaceId, revision, status, createdAt }: ProposalView): object {
  const url = link(ctx, paths.space(ctx.workspaceId, spaceId, { tab: 'plan', proposal: id }));
  return { id, kind, spaceId, revision, status, createdAt, url };
}
