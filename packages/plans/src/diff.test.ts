import { expect, test } from 'vitest';
import { diffProposals } from './diff.ts';
import { anyProposal, holds, proposalOf, ticket } from './proposals.fixture.ts';

test('a diff names what was added, removed and changed, field by field', () => {
  const before = proposalOf([ticket('a'), ticket('b', ['a']), ticket('gone')]);
  const after = { ...proposalOf([ticket('a'), ticket('new'), ticket('b', ['new', 'a'])]), budget: { maxCostUsd: 2 } };
  expect(diffProposals(before, after)).toMatchObject([
    { part: 'overview', kind: 'changed', fields: [{ name: 'Budget', before: '', after: '$2.00' }] },
    { key: 'new', kind: 'added' },
    { key: 'b', kind: 'changed', fields: [{ name: 'Waits for', before: 'a', after: 'a, new' }] },
    { key: 'gone', kind: 'removed' },
  ]);
});

test('order is no change', () => {
  holds(anyProposal, (proposal) => {
    const tickets = proposal.tickets.map((each) => ({ ...each, dependsOn: each.dependsOn.toReversed() })).reverse();
    expect(diffProposals(proposal, { ...proposal, tickets })).toEqual([]);
  });
});
