import type { DetailsOf } from '@detent/tools';
import { Megaphone, Ticket, TicketCheck, TicketPlus, Tickets } from 'lucide-react';
import { count } from '~/shared/wording/count.ts';
import { bullets, paragraphs, textOf } from '../transcript/fields.ts';
import type { ToolRows } from './tool-row.ts';

/** "inProgress" reads "in progress". */
const inWords = (status: string): string => status.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

const listed = (tickets: DetailsOf<'list_tickets'>['tickets']): string =>
  bullets(tickets.map(({ title, status }) => `${title} (${inWords(status)})`));

const stated = ({ status, description }: DetailsOf<'get_ticket'>['ticket']['fields']): string =>
  paragraphs(status && `Status: ${inWords(status)}`, description);

export const ticketRows = {
  list_tickets: {
    icon: Tickets,
    verbs: ['List tickets', 'Listing tickets', 'Listed tickets'],
    tally: () => 'listed tickets',
    describe: ({ tickets }) => ({ prose: listed(tickets) || 'There are none.' }),
  },
  get_ticket: {
    icon: Ticket,
    verbs: ['Read a ticket', 'Reading a ticket', 'Read a ticket'],
    tally: (calls) => `read ${count(calls, 'ticket')}`,
    describe: ({ ticket: { fields }, result, children }) => ({
      title: fields.title,
      prose: paragraphs(stated(fields), result, listed(children)),
    }),
  },
  create_ticket: {
    icon: TicketPlus,
    verbs: ['File a ticket', 'Filing a ticket', 'Filed a ticket'],
    subject: 'title',
    describe: ({ ticket: { fields } }) => ({ title: fields.title, prose: fields.description }),
  },
  update_ticket: {
    icon: Ticket,
    verbs: ['Change a ticket', 'Changing a ticket', 'Changed a ticket'],
    describe: ({ ticket: { how, fields }, title }) => ({
      title,
      prose:
        how === 'written' ? stated(fields) : 'Nothing was changed, because that would have replaced someone’s edit.',
    }),
  },
  complete_ticket: {
    icon: TicketCheck,
    verbs: ['Complete the ticket', 'Completing the ticket', 'Completed the ticket'],
    describe: (_details, { outcome, summary }) => ({
      ...(outcome === 'failed' && { verb: 'Reported that the ticket failed' }),
      prose: textOf(summary),
    }),
  },
  send_message: {
    icon: Megaphone,
    verbs: ['Post a note', 'Posting a note', 'Posted a note'],
    describe: (_details, { text }) => ({ prose: textOf(text) }),
  },
} satisfies Partial<ToolRows>;
