// The names under which the browser keeps what a person has typed about a proposal.

export type Decision = 'approve' | 'reject' | 'request-changes';

export const editsDraft = (proposalId: string): string => `plan:${proposalId}`;

export const decisionDraft = (proposalId: string, decision: Decision): string => `${decision}:${proposalId}`;

export const commentDraft = (proposalId: string, nodeKey: string): string => `comment:${proposalId}:${nodeKey}`;
