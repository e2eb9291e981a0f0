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

test('every step works on the changes of all the completed agents before it, whatever failed or was skipped', () => {
  holds(anyRun, (steps) => {
    const edges = new Map(steps.map(({ key, dependsOn }) => [key, dependsOn]));
    const branch = new Set();
    const changesIn = new Map();
    const earlier = [];
    for (const step of steps) {
      const placement = placeStep(step, undefined, earlier);
      const opened = placement.kind === 'open' ? { id: step.key, mode: placement.mode } : undefined;
      if (opened) changesIn.set(opened.id, new Set(branch));
      const space = placement.space ?? opened;
      earlier.push({ ...step, space });
      if (step.status !== 'completed') continue;

      const changes = space ? changesIn.get(space.id) : branch;
      for (const { id } of placement.sources ?? []) for (const change of changesIn.get(id)) changes.add(change);
      const before = reachable(edges, step.dependsOn);
      const owed = steps.filter(
        ({ key, body, status }) => before.has(key) && body === 'agent' && status === 'completed',
      );
      expect([...changes]).toEqual(expect.arrayContaining(owed.map(({ key }) => key)));
      if (step.body === 'agent') changes.add(step.key);
    }
  });
});
