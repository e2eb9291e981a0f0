import { diffProposals, type Proposal, proposalProblems } from '@detent/plans';
import { expect, test } from 'vitest';
import { addTicket, changeTicket, removeTicket, setLink } from './edits.ts';
import { mergeProposals } from './merge.ts';

const ticket = (key: string, ...dependsOn: string[]) => ({ key, title: key, description: '', role: 'dev', dependsOn });
const base: Proposal = {
  goal: 'Ship it',
  roles: ['dev', 'spare'].map((key) => ({ key, title: key, instructions: '' })),
  tickets: [ticket('a'), ticket('b', 'a'), ticket('c', 'a'), ticket('d', 'b')],
  synthesis: { role: 'dev', instructions: '' },
  budget: { maxTokens: 1000 },
};
const find = ({ tickets }: Proposal, key: string) => tickets.find((one) => one.key === key);

test('changes to different things are all kept, whoever saved first', () => {
  const one = { ...setLink(changeTicket(base, 'd', { title: 'Mine' }), 'c', 'd', true), budget: {} };
  const other = addTicket(setLink(changeTicket(base, 'd', { description: 'Theirs' }), 'b', 'd', false), ticket('e'));
  const { content, conflicts } = mergeProposals({ base, mine: one, theirs: other });
  expect(conflicts).toEqual([]);
  expect(find(content, 'd')).toMatchObject({ title: 'Mine', description: 'Theirs', dependsOn: ['c'] });
  expect(find(content, 'e')).toBeDefined();
  expect(content.budget).toEqual({});
  expect(diffProposals(content, mergeProposals({ base, mine: other, theirs: one }).content)).toEqual([]);
  expect(diffProposals(one, mergeProposals({ base, mine: one, theirs: one }).content)).toEqual([]);
});

test('a clash is reported, and goes to mine unless I yield it', () => {
  const mine = { ...changeTicket(base, 'c', { title: 'Kept' }), goal: 'Mine' };
  const sides = { base, mine, theirs: { ...removeTicket(base, 'c'), goal: 'Theirs' } };
  const { content, conflicts } = mergeProposals(sides);
  expect(conflicts).toMatchObject([
    { field: 'goal', mine: 'Mine', theirs: 'Theirs' },
    { subject: 'Kept', mine: true, theirs: false },
  ]);
  expect(diffProposals(mine, content)).toEqual([]);
  const yielded = mergeProposals(
    sides,
    conflicts.map(({ id }) => id),
  );
  expect(diffProposals(sides.theirs, yielded.content)).toEqual([]);
});

test('nothing is left pointing at what the other side deleted', () => {
  const mine = addTicket(base, { ...ticket('e', 'c'), parent: 'd', role: 'spare' });
  const theirs = { ...removeTicket(removeTicket(base, 'c'), 'd'), roles: base.roles.slice(0, 1) };
  const { content } = mergeProposals({ base, mine, theirs });
  expect(proposalProblems(content)).toEqual([]);
  expect(content.tickets.map(({ key }) => key)).toEqual(['a', 'b', 'e']);
  expect(find(content, 'e')?.role).toBe('spare');
});

test('deleting a ticket keeps the order of the rest', () => {
  expect(find(removeTicket(base, 'b'), 'd')?.dependsOn).toEqual(['a']);
  const withoutParent = removeTicket(addTicket(base, { ...ticket('part'), parent: 'b' }), 'b');
  expect(find(withoutParent, 'part')).toMatchObject({ parent: undefined, dependsOn: ['a'] });
  expect(find(withoutParent, 'd')?.dependsOn).toEqual(['part']);
});
