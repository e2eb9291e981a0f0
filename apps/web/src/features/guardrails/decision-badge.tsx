import type { Decision } from '@detent/modes';
import { Ban, Check, Hand } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '~/shared/ui/status.tsx';

const appearances = {
  allow: { tone: 'good', icon: Check, children: 'Allowed' },
  prompt: { tone: 'warn', icon: Hand, children: 'Asks first' },
  deny: { tone: 'bad', icon: Ban, children: 'Denied' },
} as const;

export function DecisionBadge({ decision }: { decision: Decision }): ReactNode {
  return <Badge {...appearances[decision]} />;
}

export function decisionLabel(decision: Decision): string {
  return appearances[decision].children;
}
