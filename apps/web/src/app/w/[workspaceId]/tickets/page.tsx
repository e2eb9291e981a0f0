export { TicketsPage as default } from '~/screens/tickets/tickets-page.tsx';
