export {
  createTicket,
  createTicketInput,
  startTicketSpace,
  startTicketSpaceInput,
  updateTicket,
  updateTicketInput,
} from '../tickets/edit.ts';
export { getTicket, listProjects, listTickets, listTicketsInput, ticketInput } from '../tickets/read.ts';
