import { isStanding } from '@detent/verdicts';
import type { Finding } from '../review.ts';

/** An empty text lets everything through. */
export type Filter = Readonly<Record<'status' | 'priority' | 'reviewer', string>>;

export const noFilter: Filter = { status: '', priority: '', reviewer: '' };

export const statusFilters: Record<string, (finding: Finding) => boolean> = {
  Unresolved: isStanding,
  Disputed: isContested,
  Confirmed: ({ status }) => status === 'consensusReady',
  Fixed: ({ status }) => status === 'fixed',
  Dismissed: ({ status }) => status === 'dismissed',
};

export function isContested(finding: Finding): boolean {
  return finding.disputed && isStanding(finding);
}

export function passes(finding: Finding, { status, priority, reviewer }: Filter): boolean {
  return (
    (statusFilters[status]?.(finding) ?? true) &&
    (!priority || finding.priority === priority) &&
    (!reviewer || finding.authors.some(({ name }) => name === reviewer))
  );
}

/** Disputes first, because they need a person, and closed findings last. Else as they come, most severe first. */
export function inOrder(findings: readonly Finding[]): Finding[] {
  const rank = (finding: Finding): number => Number(!isStanding(finding)) - Number(isContested(finding));
  return findings.toSorted((one, other) => rank(one) - rank(other));
}
