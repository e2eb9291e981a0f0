import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  autonomies,
  decisions,
  effectClasses,
  explainPrompt,
  explainRuling,
  guard,
  profiles,
  rulesToRemember,
  scopes,
  worldChanging,
} from './index.ts';

const preset = (changes = {}) => ({
  profile: profiles.chat,
  autonomy: 'actWithApproval',
  rules: [],
  sandboxed: true,
  ...changes,
});
const tool = (effects, facts = {}) => ({ name: 'tool', tier: 'write', effects, changesWorktree: false, ...facts });
const onEffect = (scope, decision, effect = 'gitPush') => ({ scope, decision, subject: { effect } });
const term = (text) => ({ spellings: [text] });
const formOf = ([program, ...operands]) => ({
  program: term(program),
  options: [],
  operands: operands.map(term),
  words: [program, ...operands].map((text) => ({ text, isKnown: true })),
});
const onPrefix = (scope, decision, typed) => {
  const prefix = typed.split(' ');
  return { scope, decision, subject: { prefix }, pattern: [formOf(prefix)] };
};
const command = (line, ...effects) => ({ forms: [formOf(line.split(' '))], effects: ['processSpawn', ...effects] });
const shell = tool(['processSpawn'], { tier: 'exec' });

test('by default eight classes prompt, and without a sandbox commands do too', () => {
  const prompting = (sandboxed) =>
    effectClasses.filter((effect) => guard(preset({ sandboxed }), tool([effect])).decision === 'prompt');
  const eight = [
    'fileDelete',
    'fileWriteOutsideWorktree',
    'gitPush',
    'prCreate',
    'prPublish',
    'vendorSyncWrite',
    'workspaceMutation',
    'enclosureControl',
  ];
  expect(prompting(true)).toEqual(eight);
  expect(prompting(false).filter((effect) => !eight.includes(effect))).toEqual(['processSpawn']);
});

test.each([
  ['a workspace rule beats the default', [onEffect('workspace', 'allow')], 0],
  ['an agent rule beats a workspace rule', [onEffect('workspace', 'prompt'), onEffect('agent', 'allow')], 1],
  ['a space rule beats an agent rule', [onEffect('space', 'prompt'), onEffect('agent', 'allow')], 0],
  ['a deny wins from any scope', [onEffect('space', 'allow'), onEffect('workspace', 'deny')], 1],
  ['a tie takes the strictest', [onEffect('space', 'allow'), onEffect('space', 'prompt')], 1],
])('%s, and the ruling names it', (_, rules, winner) => {
  expect(guard(preset({ rules }), tool(['gitPush']))).toEqual({
    decision: rules[winner].decision,
    by: 'rule',
    rule: rules[winner],
  });
});

test('a call with several classes or commands takes the strictest answer', () => {
  const rules = [onPrefix('space', 'allow', 'git push'), onEffect('workspace', 'deny', 'packageInstall')];
  const decide = (...acts) => guard(preset({ rules }), shell, acts).decision;
  expect(decide(command('git push -u', 'gitPush'))).toBe('allow');
  expect(decide(command('git pushd', 'gitPush'))).toBe('prompt');
  expect(decide(command('git push', 'gitPush'), command('rm x', 'fileDelete'))).toBe('prompt');
  expect(decide(command('rm x', 'fileDelete'), command('npm i', 'packageInstall'))).toBe('deny');
});

test('what cannot be read prompts whatever the rules allow, and cannot be remembered', () => {
  const acts = [{ effects: ['processSpawn'], unresolved: '$CMD' }, command('rm x', 'fileDelete')];
  const allowing = preset({ rules: [onEffect('space', 'allow', 'processSpawn')] });
  expect(explainRuling(profiles.chat, guard(allowing, shell, acts))).toContain('$CMD');
  expect(rulesToRemember(allowing, acts)).toEqual([]);
});

test('a confirmation names each thing that prompts, once', () => {
  const acts = [
    command('rm a', 'fileDelete'),
    command('ls'),
    command('rm b', 'fileDelete'),
    command('git push', 'gitPush'),
  ];
  expect(explainPrompt(preset(), acts)).toMatch(
    /^By default Detent asks before deleting files\. [^.]+ before pushing[^.]*\.$/,
  );
});

test('remembering covers a command line as it was shown, or else the classes that prompted', () => {
  const acts = [command('rm a', 'fileDelete'), command('rm b', 'fileDelete')].map((act) => ({
    ...act,
    line: 'rm a; rm b',
  }));
  expect(rulesToRemember(preset(), acts)).toEqual([
    { scope: 'space', decision: 'allow', subject: { line: 'rm a; rm b' }, role: 'member', remembered: true },
  ]);
  expect(rulesToRemember(preset(), [tool(['gitPush', 'gitCommit'])])).toMatchObject([onEffect('space', 'allow')]);
});

test.each([
  ['workspace', 'admin', 'admin'],
  ['agent', 'admin', 'admin'],
  ['space', 'operator', undefined],
])('an “Ask first” of the %s that an %s wrote can be remembered by: %s', (scope, role, lowest) => {
  const rules = [{ ...onEffect(scope, 'prompt'), role }];
  expect(rulesToRemember(preset({ rules }), [tool(['gitPush'])])[0]?.role).toBe(lowest);
});

const anyEffects = fc.subarray([...effectClasses]);
const anyPreset = fc.record({
  profile: fc.constantFrom(...Object.values(profiles)),
  autonomy: fc.constantFrom(...autonomies),
  sandboxed: fc.boolean(),
  rules: fc.array(
    fc.record({
      scope: fc.constantFrom(...scopes),
      decision: fc.constantFrom(...decisions),
      subject: fc.oneof(fc.record({ effect: fc.constantFrom(...effectClasses) }), fc.constant({ prefix: ['run'] })),
      pattern: fc.constant([formOf(['run'])]),
    }),
  ),
});
const holds = (...property) => fc.assert(fc.property(...property), { seed: 4, numRuns: 500 });

test("nothing overrides a mode's denial", () => {
  holds(
    anyPreset,
    fc.constantFrom('plan', 'review', 'orchestrate'),
    fc.constantFrom(...worldChanging),
    (any, mode, effect) => {
      expect(
        guard({ ...any, profile: profiles[mode] }, shell, [{ forms: [formOf(['run'])], effects: [effect] }]),
      ).toMatchObject({
        decision: 'deny',
        by: 'mode',
      });
    },
  );
});

test('what a lower role remembers changes nothing that a written rule decides', () => {
  holds(anyPreset, fc.constantFrom(...effectClasses), fc.constantFrom('member', 'operator'), (any, effect, role) => {
    const written = any.rules.map((rule) => ({ ...rule, role: 'admin' }));
    const remembered = { ...onEffect('space', 'allow', effect), role, remembered: true };
    const decide = (rules) => guard({ ...any, rules }, shell, [{ forms: [formOf(['run'])], effects: [effect] }]);
    if (decide(written).by === 'rule') expect(decide([...written, remembered]).decision).toBe(decide(written).decision);
  });
});

test('nothing silences a pinned tool', () => {
  holds(anyPreset, anyEffects, (any, effects) => {
    const name = any.profile.output?.verb ?? 'ask_user';
    expect(guard(any, tool(effects, { name }))).toEqual({ decision: 'allow', by: 'pinned' });
  });
});

test('actFreely turns prompt into allow and nothing else, and proposeOnly denies all above the read tier', () => {
  holds(anyPreset, anyEffects, (any, effects) => {
    const at = (autonomy, tier = 'write') => guard({ ...any, autonomy }, tool(effects, { tier })).decision;
    expect(at('actFreely')).toBe(at('actWithApproval') === 'deny' ? 'deny' : 'allow');
    expect(at('proposeOnly')).toBe('deny');
    expect(at('proposeOnly', 'read')).toBe(at('actWithApproval', 'read'));
  });
});
