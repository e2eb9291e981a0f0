import { Circle, CircleDot } from 'lucide-react';
import type { Outputs } from '~/shared/client/trpc.ts';
import { stepAppearances } from '~/shared/runs/step-appearance.tsx';
import type { Appearance } from '~/shared/ui/appearance.tsx';

export type Ticket = Outputs['ticket']['get'];
export type TicketSummary = Outputs['ticket']['list']['items'][number];

export const ticketAppearances: Record<Ticket['status'], Appearance> = {
  open: { label: 'Open', tone: 'neutral', icon: Circle },
  inProgress: { label: 'In progress', tone: 'mode', icon: CircleDot },
  blocked: stepAppearances.blocked,
  done: stepAppearances.completed,
  failed: stepAppearances.failed,
  cancelled: stepAppearances.cancelled,
};
