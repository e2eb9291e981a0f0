import { ticketStatuses } from '@detent/plans';
import { z } from 'zod';
import { argument, defineTool, withoutNul } from '../tool.ts';

const id = argument.trim().min(1);
const title = withoutNul.trim().min(1).max(200);
const prose = withoutNul.trim().max(20_000);
const status = z.enum(ticketStatuses);

export const listTickets = defineTool({
  name: 'list_tickets',
  tier: 'read',
  existsIn: 'any-space',
  description: "List the team's tickets, newest first.",
  input: z.object({
    status: status.optional(),
    projectId: id.optional(),
    cursor: id.optional().describe('From the last result, to read on'),
  }),
});

export const getTicket = defineTool({
  name: 'get_ticket',
  tier: 'read',
  existsIn: 'any-space',
  description: 'Read a ticket, with its result and its sub-tickets.',
  input: z.object({ id }),
});

export const createTicket = defineTool({
  name: 'create_ticket',
  tier: 'write',
  existsIn: 'any-space',
  description: 'File a ticket for work that should be done later. It starts nothing.',
  input: z.object({ title, description: prose.default(''), parentId: id.optional() }),
});

export const updateTicket = defineTool({
  name: 'update_ticket',
  tier: 'write',
  existsIn: 'any-space',
  description: "Change this space's ticket, or one that was filed from this space.",
  input: z.object({ id, title: title.optional(), description: prose.optional(), status: status.optional() }),
});

export const completeTicket = defineTool({
  name: 'complete_ticket',
  tier: 'write',
  existsIn: 'ticket',
  description: 'Say that the work on your ticket has ended. Call it last, and then end your turn.',
  input: z.object({
    outcome: z.enum(['done', 'failed']),
    summary: prose
      .min(1)
      .describe('What you changed and how you checked it, or why it failed. Later agents rely on it'),
  }),
});

export const sendMessage = defineTool({
  name: 'send_message',
  tier: 'write',
  existsIn: 'any-space',
  description: "Post a note for people in this space's first conversation. It starts no turn, and nobody answers it.",
  input: z.object({ text: prose.min(1) }),
});
