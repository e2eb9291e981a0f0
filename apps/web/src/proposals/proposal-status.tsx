import { Check, CircleDashed, CircleX, Hammer } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Look, LookBadge } from '~/runs/look.tsx';
import { runLooks } from '~/runs/run-look.ts';
import type { StoredProposal } from './proposal.ts';

const looks: Record<StoredProposal['status'], Look> = {
  proposed: { label: 'Proposed', tone: 'mode', icon: CircleDashed },
  builtHere: { label: 'Built here', tone: 'good', icon: Hammer },
  rejected: { label: 'Rejected', tone: 'neutral', icon: CircleX },
  approved: { label: 'Approved', tone: 'good', icon: Check },
  executing: runLooks.running,
  paused: runLooks.paused,
  synthesizing: { ...runLooks.running, label: 'Summing up' },
  completed: runLooks.completed,
  failed: runLooks.failed,
  cancelled: runLooks.cancelled,
};

export function ProposalStatusBadge({ status }: Pick<StoredProposal, 'status'>): ReactNode {
  return <LookBadge look={looks[status]} />;
}
