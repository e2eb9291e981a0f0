import * as core from '@detent/core';
import type { InputOf } from '@detent/tools';
import { type CallContext, type Handler, json, type Output } from '../calls/handler.ts';
import { Failure } from '../failure.ts';

const pageSize = 50;

const brief = ({ id, status, title }: core.Ticket): Output => json({ id, status, title });
const readerOf = ({ turn }: CallContext): Parameters<typeof core.getTicket>[0] => ({
  db: turn.host.db,
  workspaceId: turn.attempt.workspaceId,
});

export const listTickets: Handler<InputOf<'list_tickets'>> = {
  async run(filter, context) {
    if (filter.cursor && !core.isId(filter.cursor))
      throw new Failure('cursor must be the nextCursor of an earlier result.');
    const { items, nextCursor } = await core.listTickets(readerOf(context), { ...filter, limit: pageSize });
    const tickets = items.map(({ id, title, status, projectId, parentId }) => ({
      id,
      title,
      status,
      projectId,
      parentId,
    }));
    return json({ tickets, nextCursor });
  },
};

export const getTicket: Handler<InputOf<'get_ticket'>> = {
  async run(input, context) {
    const ticket = await core.getTicket(readerOf(context), input.id);
    const { id, title, status, description, result, projectId, parentId, agentName, children } = ticket;
    return json({ id, title, status, description, result, projectId, parentId, agentName, children });
  },
};

export const createTicket: Handler<InputOf<'create_ticket'>> = {
  run: async (fields, { turn }) => brief(await core.createTicketAsAgent(turn.host, turn.attempt, fields)),
};

export const updateTicket: Handler<InputOf<'update_ticket'>> = {
  run: async (changes, { turn }) => brief(await core.updateTicketAsAgent(turn.host, turn.attempt, changes)),
};

export const completeTicket: Handler<InputOf<'complete_ticket'>> = {
  async run(claim, { turn }) {
    const { id, status, runId } = await core.completeTicket(turn.host, turn.attempt, claim);
    return json({ id, status, next: `Recorded. End your turn${runId ? ': the run takes it from there' : ''}.` });
  },
};

export const sendMessage: Handler<InputOf<'send_message'>> = {
  async run({ text }, { turn }) {
    const { id } = await core.postAsAgent(turn.host, turn.attempt, turn.setting.agent.name, text);
    return json({ id, status: 'posted' });
  },
};
