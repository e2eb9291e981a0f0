import { expect, test } from 'vitest';
import { frozenProblems, selectForApproval } from './approval.ts';
import { withDependencies } from './graph.ts';
import { awaitedBy, holds, proposalOf, ticket, withSomeKeys } from './proposals.fixture.ts';

test('a partial approval is closed under dependencies, and any closed one is accepted', () => {
  holds(withSomeKeys, ([proposal, keys]) => {
    const closed = withDependencies(proposal.tickets, keys);
    expect(selectForApproval(proposal, [], closed)).toEqual({ leaves: closed });
    expect(closed).toEqual(expect.arrayContaining(closed.flatMap((leaf) => awaitedBy(proposal, leaf))));
    expect([{ leaves: closed }, { problem: expect.stringContaining('depend on') }]).toContainEqual(
      selectForApproval(proposal, [], keys),
    );
  });
});

const tickets = [ticket('p'), ticket('a', [], 'p'), ticket('b', ['p']), ticket('c', ['b'])];
const proposal = proposalOf(tickets);

test('what is missing is named, and what was approved before counts', () => {
  expect(selectForApproval(proposal, [], ['c']).problem).toContain('"a", "b"');
  expect(selectForApproval(proposal, [], ['x']).problem).toContain('no node with the key "x"');
  expect(selectForApproval(proposal, ['a'], ['b'])).toEqual({ leaves: ['a', 'b'] });
});

test.each([
  ['editing an approved leaf', { tickets: tickets.with(1, { ...tickets[1], description: 'More' }) }, '"a" is approved'],
  ['editing its parent', { tickets: tickets.with(0, { ...tickets[0], title: 'Other' }) }, '"p" is approved'],
  ['removing one', { tickets: [tickets[0], tickets[1]] }, '"b" is approved'],
  ['editing its role', { roles: proposal.roles.with(0, { ...proposal.roles[0], title: 'X' }) }, 'role "dev"'],
  ['a child under a leaf', { tickets: [...tickets, ticket('n', [], 'b')] }, 'nothing can be added'],
  ['a child under what it waits for', { tickets: [...tickets, ticket('n', [], 'p')] }, 'nothing can be added'],
])('%s is refused once it is approved', (_, change, message) => {
  expect(frozenProblems(proposal, { ...proposal, ...change }, ['a', 'b'])).toEqual([expect.stringContaining(message)]);
});

test('the rest stays free', () => {
  const next = { ...proposalOf([ticket('n', ['a']), ...tickets.slice(0, 3)]), goal: 'Other' };
  expect(frozenProblems(proposal, next, ['a', 'b'])).toEqual([]);
});
