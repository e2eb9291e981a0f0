import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '~/shared/ui/status.tsx';
import type { Inspection } from './inspector/inspection.ts';

/** What a rule does that its words do not show. Empty if nothing. */
export function ruleNote({ problem, binds }: Pick<Inspection['rules'][number], 'problem' | 'binds'>): string {
  if (problem) return problem;
  if (binds.length === 0) return '';
  return `Also covers the ${binds.length === 1 ? 'tool' : 'tools'} ${new Intl.ListFormat('en').format(binds)}.`;
}

export function NeverMatches(): ReactNode {
  return (
    <Badge tone="warn" icon={TriangleAlert}>
      Never matches
    </Badge>
  );
}
