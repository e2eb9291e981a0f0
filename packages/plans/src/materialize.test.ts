import fc from 'fast-check';
import { expect, test } from 'vitest';
import { leafGraph, withDependencies } from './graph.ts';
import { materialize } from './materialize.ts';
import { planAsProposal } from './proposal.ts';
import { anyProposal, awaitedBy, holds, proposalOf, ticket, withSomeKeys } from './proposals.fixture.ts';
import { blockedSteps, readySteps } from './schedule.ts';

const everything = (proposal) => materialize(proposal, [...leafGraph(proposal.tickets).keys()], true);

test('the same input gives the same output, in whatever order the keys come, and is left as it was', () => {
  holds(withSomeKeys, ([proposal, keys]) => {
    const leaves = withDependencies(proposal.tickets, keys);
    const copy = structuredClone(proposal);
    expect(materialize(proposal, leaves, true)).toStrictEqual(materialize(copy, leaves.toReversed(), true));
    expect(proposal).toEqual(copy);
  });
});

test('approving more only adds to what a partial approval made', () => {
  holds(withSomeKeys, ([proposal, keys]) => {
    const part = materialize(proposal, withDependencies(proposal.tickets, keys), false);
    const { hires, tickets, steps } = part;
    expect(everything(proposal)).toMatchObject({
      hires: expect.arrayContaining(hires),
      tickets: expect.arrayContaining(tickets),
      steps: expect.arrayContaining(steps),
    });
    expect(steps.map(({ body }) => body)).not.toContain('synthesis');
  });
});

test('no step starts before its dependencies are merged or skipped, and a failure blocks its dependents alone', () => {
  const moves = fc.infiniteStream(fc.tuple(fc.nat(), fc.constantFrom('completed', 'completed', 'skipped', 'failed')));
  holds(anyProposal, fc.integer({ min: 1, max: 4 }), moves, (proposal, limit, stream) => {
    const steps = everything(proposal).steps.map((step) => ({ ...step, status: 'pending', continueOnFail: false }));
    const having = (...statuses) => steps.filter(({ status }) => statuses.includes(status));
    for (const [pick, ending] of stream) {
      for (const step of readySteps(steps, limit)) {
        const awaited =
          step.body === 'ticket' ? awaitedBy(proposal, step.key) : steps.slice(0, -1).map(({ key }) => key);
        expect(having('completed', 'skipped').map(({ key }) => key)).toEqual(expect.arrayContaining(awaited));
        step.status = 'running';
      }
      const running = having('running');
      expect(running.length).toBeLessThanOrEqual(limit);
      if (running.length === 0) break;
      running[pick % running.length].status = ending;
    }
    expect(new Set(having('pending').map(({ key }) => key))).toEqual(blockedSteps(steps));
  });
});

test('roles are hired once and only if they work, and a plan hires nobody', () => {
  const proposal = proposalOf([ticket('a'), ticket('synthesis')]);
  expect(materialize(proposal, ['a'], false).hires).toEqual([
    { role: 'dev', name: 'Back-end-developer', instructions: 'Build.' },
  ]);
  expect(everything(proposal).hires).toHaveLength(2);
  expect(everything(proposal).steps.map(({ key }) => key)).toEqual(['a', 'synthesis', 'synthesis+']);
  expect(everything(planAsProposal({ goal: 'Go', nodes: [ticket('a')] })).hires).toEqual([]);
});
