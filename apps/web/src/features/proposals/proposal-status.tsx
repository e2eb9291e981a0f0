import { Check, CircleDashed, CircleX, Hammer } from 'lucide-react';
import type { ReactNode } from 'react';
import { runAppearances } from '~/shared/runs/run-appearance.ts';
import { type Appearance, StatusBadge } from '~/shared/ui/appearance.tsx';
import type { StoredProposal } from './proposal.ts';

const appearances: Record<StoredProposal['status'], Appearance> = {
  proposed: { label: 'Proposed', tone: 'mode', icon: CircleDashed },
  builtHere: { label: 'Built here', tone: 'good', icon: Hammer },
  rejected: { label: 'Rejected', tone: 'neutral', icon: CircleX },
  approved: { label: 'Approved', tone: 'good', icon: Check },
  executing: runAppearances.running,
  paused: runAppearances.paused,
  synthesizing: { ...runAppearances.running, label: 'Summing up' },
  completed: runAppearances.completed,
  failed: runAppearances.failed,
  cancelled: runAppearances.cancelled,
};

export function ProposalStatusBadge({ status }: Pick<StoredProposal, 'status'>): ReactNode {
  return <StatusBadge appearance={appearances[status]} />;
}
