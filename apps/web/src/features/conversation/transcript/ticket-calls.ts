import type { ToolName } from '@detent/tools';
import type { Json } from '@detent/transcript';
import type { CallWords } from './calls.ts';
import { type Fields, fieldsOf, paragraphs, textOf } from './fields.ts';

/** From what the model sent and what it got back, both of which are JSON. */
export type CallDescriber = (input: Fields, result: Fields) => Partial<CallWords>;

/** "inProgress" reads "in progress". */
const inWords = (status: Json | undefined): string | undefined =>
  textOf(status)?.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

function listed(tickets: Json | undefined): string {
  const all = Array.isArray(tickets) ? tickets.map(fieldsOf) : [];
  return all.map(({ title, status }) => `- ${textOf(title)} (${inWords(status)})`).join('\n');
}

/** How the calls that succeeded are told. */
export const ticketCalls: Partial<Record<ToolName, CallDescriber>> = {
  list_tickets: (_, { tickets }) => ({ prose: listed(tickets) || 'There are none.' }),
  get_ticket: (_, { title, status, description, result, children }) => ({
    title: textOf(title),
    prose: paragraphs(`Status: ${inWords(status)}`, description, result, listed(children)),
  }),
  create_ticket: ({ description }, { title }) => ({ title: textOf(title), prose: textOf(description) }),
  update_ticket: ({ status, description }, { title }) => ({
    title: textOf(title),
    prose: paragraphs(status && `Status: ${inWords(status)}`, description),
  }),
  complete_ticket: ({ outcome, summary }) => ({
    ...(outcome === 'failed' && { verb: 'Reported that the ticket failed' }),
    prose: textOf(summary),
  }),
  send_message: ({ text }) => ({ prose: textOf(text) }),
};
