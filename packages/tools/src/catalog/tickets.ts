import { ticketStatuses } from '@detent/plans';
import { z } from 'zod';
import { argument, defineTool, withoutNul } from '../tool.ts';

const id = argument.trim().min(1);
const title = withoutNul.trim().min(1).max(200);
const prose = withoutNul.trim().max(20_000);
const status = z.enum(ticketStatuses);
const listed = z.array(z.object({ title: z.string(), status }));

/** The fields of a ticket that a call showed the model, or that the model wrote, and the version that has them. */
const ticket = z.object({
  id: z.string(),
  version: z.int(),
  how: z.enum(['shown', 'written']),
  fields: z.object({ title: z.string(), description: z.string(), status }).partial(),
});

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
  details: z.object({ tickets: listed }),
});

export const getTicket = defineTool({
  name: 'get_ticket',
  tier: 'read',
  existsIn: 'any-space',
  description: 'Read a ticket, with its result and its sub-tickets.',
  input: z.object({ id }),
  details: z.object({ ticket, result: z.string().nullable(), children: listed }),
});

export const createTicket = defineTool({
  name: 'create_ticket',
  tier: 'write',
  existsIn: 'any-space',
  description: 'File a ticket for work that should be done later. It starts nothing.',
  input: z.object({ title, description: prose.default(''), parentId: id.optional() }),
  details: z.object({ ticket }),
});

export const updateTicket = defineTool({
  name: 'update_ticket',
  tier: 'write',
  existsIn: 'any-space',
  description: "Change this space's ticket, or one that was filed from this space.",
  input: z.object({ id, title: title.optional(), description: prose.optional(), status: status.optional() }),
  /** Where it would have replaced someone's edit, nothing is written, and the ticket is shown instead. */
  details: z.object({ ticket, title: z.string() }),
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
  details: z.object({ ticket }),
});

export const sendMessage = defineTool({
  name: 'send_message',
  tier: 'write',
  existsIn: 'any-space',
  description: "Post a note for people in this space's first conversation. It starts no turn, and nobody answers it.",
  input: z.object({ text: prose.min(1) }),
  details: z.object({ entryId: z.string() }),
});
