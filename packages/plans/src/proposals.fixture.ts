import fc from 'fast-check';
import { graphProblems } from './graph.ts';

export const holds = (...property) => fc.assert(fc.property(...property), { seed: 6, numRuns: 200 });

export const ticket = (key, dependsOn = [], parent = undefined) => ({
  key,
  title: `Do ${key}`,
  description: '',
  role: 'dev',
  dependsOn,
  parent,
});

export const proposalOf = (tickets) => ({
  goal: 'Ship it',
  roles: [
    { key: 'dev', title: 'Back-end developer', instructions: 'Build.' },
    { key: 'lead', title: 'Lead', instructions: 'Sum up.' },
  ],
  tickets,
  synthesis: { role: 'lead', instructions: '' },
  budget: {},
});

/** Valid trees with dependencies on leaves and parents alike. An edge that would close a cycle is left out. */
export const anyProposal = fc
  .array(fc.record({ parent: fc.option(fc.nat(), { freq: 2 }), needs: fc.array(fc.nat(), { maxLength: 3 }) }), {
    minLength: 1,
    maxLength: 12,
  })
  .map((picks) => {
    const tickets = picks.map(({ parent }, at) =>
      ticket(`t${at}`, [], at > 0 && parent !== null ? `t${parent % at}` : undefined),
    );
    for (const [at, { needs }] of picks.entries()) {
      for (const need of needs) {
        tickets[at].dependsOn.push(`t${need % picks.length}`);
        if (graphProblems(tickets).length > 0) tickets[at].dependsOn.pop();
      }
    }
    return proposalOf(tickets);
  });

export const withSomeKeys = anyProposal.chain((proposal) =>
  fc.tuple(
    fc.constant(proposal),
    fc.subarray(
      proposal.tickets.map(({ key }) => key),
      { minLength: 1 },
    ),
  ),
);

/** What a leaf must wait for, worked out the slow way. */
export function awaitedBy({ tickets }, key) {
  const chain = (of) => (of === undefined ? [] : [of, ...chain(tickets.find((other) => other.key === of).parent)]);
  const named = tickets.filter((other) => chain(key).includes(other.key)).flatMap((other) => other.dependsOn);
  const leaves = tickets.filter((other) => !tickets.some(({ parent }) => parent === other.key));
  return leaves.map((leaf) => leaf.key).filter((leaf) => chain(leaf).some((above) => named.includes(above)));
}
