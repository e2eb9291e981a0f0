import type { FindingKind, FindingStatus, Priority } from '@detent/verdicts';

export const statusLabels: Record<FindingStatus, string> = {
  open: 'Open',
  consensusReady: 'Confirmed',
  fixed: 'Fixed',
  dismissed: 'Dismissed',
};

export const kindLabels: Record<FindingKind, string> = {
  bug: 'Bug',
  suggestion: 'Suggestion',
  recommendation: 'Recommendation',
  question: 'Question',
  ticket: 'Ticket',
};

export const priorityMeanings: Record<Priority, string> = {
  P0: 'blocks the release',
  P1: 'fix before merging',
  P2: 'worth fixing',
  P3: 'nice to have',
};
