import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reachable } from './graph.ts';
import { pipelineBodies } from './pipeline.ts';
import { placeStep } from './placement.ts';
import { holds } from './proposals.fixture.ts';

const anyRun = fc
  .array(
    fc.record({
      body: fc.constantFrom(...pipelineBodies),
      status: fc.constantFrom('completed', 'completed', 'skipped', 'failed'),
      needs: fc.array(fc.nat(), { maxLength: 3 }),
    }),
    { minLength: 2, maxLength: 12 },
  )
  .map((picks) =>
    picks.map(({ needs, ...step }, at) => ({
      ...step,
      key: `s${at}`,
      title: `s${at}`,
      extras: {},
      dependsOn: at === 0 ? [] : needs.map((need) => `s${need % at}`),
    })),
  );

test('every step has the work of all the completed agents before it, and a merge lands that of no other', () => {
  holds(anyRun, (steps) => {
    const edges = new Map(steps.map(({ key, dependsOn }) => [key, dependsOn]));
    const branch = new Set();
    const changesIn = new Map();
    const all = steps.map((step) => ({ ...step, status: 'pending' }));
    for (const [at, step] of steps.entries()) {
      const placement = placeStep(step, undefined, all);
      const opened = placement.kind === 'open' ? { id: step.key, mode: placement.mode, isOfRun: true } : undefined;
      if (opened) changesIn.set(opened.id, new Set(branch));
      const space = placement.space ?? opened;
      all[at] = { ...step, space };
      if (step.status !== 'completed') continue;

      const landed = new Set(branch);
      const changes = space ? changesIn.get(space.id) : branch;
      for (const { id } of placement.sources ?? []) for (const change of changesIn.get(id)) changes.add(change);
      const before = reachable(edges, step.dependsOn);
      const owed = steps.filter(
        ({ key, body, status }) => before.has(key) && body === 'agent' && status === 'completed',
      );
      expect([...changes]).toEqual(expect.arrayContaining(owed.map(({ key }) => key)));
      expect([...branch].filter((key) => !landed.has(key) && !before.has(key))).toEqual([]);
      if (step.body === 'agent') changes.add(step.key);
    }
  });
});
