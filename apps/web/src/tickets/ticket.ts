import { Circle, CircleDot } from 'lucide-react';
import type { Outputs } from '~/client/trpc.ts';
import type { Look } from '~/runs/look.tsx';
import { stepLooks } from '~/runs/step-look.tsx';

export type Ticket = Outputs['ticket']['get'];
export type TicketSummary = Outputs['ticket']['list']['items'][number];

export const ticketLooks: Record<Ticket['status'], Look> = {
  open: { label: 'Open', tone: 'neutral', icon: Circle },
  inProgress: { label: 'In progress', tone: 'mode', icon: CircleDot },
  blocked: stepLooks.blocked,
  done: stepLooks.completed,
  failed: stepLooks.failed,
  cancelled: stepLooks.cancelled,
};
