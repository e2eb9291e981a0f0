import { expect, test } from 'vitest';
import { complete, effectClasses, modes, profiles, promptBlock, toolAdmission, toolSurface } from './index.ts';

const tool = (name, facts = {}) => ({ name, tier: 'write', effects: [], changesWorktree: false, ...facts });
const readOnlyModes = ['plan', 'review', 'orchestrate'];

test.each([
  ['a read-tier tool that no list names', tool('outside_lookup', { tier: 'read' }), 'read-tier'],
  ['a write-tier tool that no list names', tool('outside_write'), 'unlisted'],
  ['a listed tool above the highest tier', tool('search', { tier: 'exec' }), 'tier'],
  ['a listed tool with a denied effect', tool('search', { tier: 'read', effects: ['gitPush'] }), 'effect'],
  ['a listed tool that changes the worktree', tool('search', { changesWorktree: true }), 'read-only'],
])('Plan mode decides on %s', (_, facts, because) => {
  expect(toolAdmission(profiles.plan, facts)).toEqual({ admitted: because === 'read-tier', because });
});

test('a deny-list beats the allow-list and the read tier, but not a pinned tool', () => {
  const catalog = ['read_file', 'outside_lookup', 'ask_user', 'submit_plan'].map((name) =>
    tool(name, { tier: 'read' }),
  );
  const profile = { ...profiles.plan, deny: catalog.map(({ name }) => name) };
  expect(toolSurface(profile, catalog).map(({ name }) => name)).toEqual(['ask_user', 'submit_plan']);
});

test.each(readOnlyModes)(
  '%s mode denies every class but the network and secrets, and mounts the worktree read-only',
  (mode) => {
    const profile = profiles[mode];
    expect(effectClasses.filter((effect) => !profile.deniedEffects.includes(effect))).toEqual([
      'networkEgress',
      'secretAccess',
    ]);
    expect(profile.deniedEffects).toHaveLength(11);
  },
);

test.each(modes)('the guidance of %s mode drops each line whose tool is not on the surface', (mode) => {
  expect(profiles[mode].guidance.join()).toContain('`');
  expect(promptBlock(profiles[mode], [tool('ask_user')])).not.toMatch(/`|\b(?!ask_user)[a-z]+_[a-z]+/);
});

test.each([
  ['chat', {}, { outcome: null }],
  ['review', {}, { outcome: null }],
  ['plan', {}, { nudge: expect.stringContaining('submit_plan') }],
  ['orchestrate', {}, { nudge: expect.stringContaining('propose_orchestration') }],
  ['plan', { nudged: true }, { outcome: 'notDelivered' }],
  ['plan', { excused: true }, { outcome: 'notDelivered' }],
  ['plan', { delivered: true, excused: true }, { outcome: 'delivered' }],
])('a %s turn that stops calling tools after %o gets %o', (mode, progress, expected) => {
  expect(complete(profiles[mode], { delivered: false, excused: false, nudged: false, ...progress })).toEqual(expected);
});
