import { explainRuling, guard, profiles, rulesToRemember } from '@detent/modes';
import { describe, expect, test } from 'vitest';
import { actsOfCall } from '../call-acts.ts';
import { shell } from '../catalog/changes.ts';
import { parsePrefix } from './prefix.ts';

function rule(decision, prefix, scope = 'workspace') {
  const { words, pattern } = parsePrefix(prefix, decision);
  return { scope, decision, subject: { prefix: words }, pattern, role: 'admin' };
}

const allowed = ['rm', 'git push'].map((prefix) => rule('allow', prefix));
const presetOf = (rules, autonomy = 'actWithApproval') => ({
  profile: profiles.chat,
  autonomy,
  rules,
  sandboxed: true,
});
const actsOf = (command) => actsOfCall(shell, { command }, {});
const rulingOn = (command, ...preset) => guard(presetOf(...preset), shell, actsOf(command));

describe.each([
  [
    'rm -rf',
    ['rm $F x', 'rm -r "$(cat flag)" x', 'rm -$F x', 'rm {-r,-f} x', 'cat a | xargs rm', 'F=-i; read F; rm $F x'],
    ['rm *.o', 'rm -f "$folder/a"', 'rm -f build/$name', 'rm -f -- "$file"', 'ls $F'],
  ],
  ['git push origin main', ['git push origin "$branch"'], ['git push origin work', 'git log "$branch"']],
  ['git commit --amend', ['git commit $F'], ['git commit -m "$(cat message)"', 'git commit --message="$M"']],
  ['cat .env', [], ['cat "$file"']],
])('with a rule against %j', (prefix, asked, untouched) => {
  test.each(asked)('%j asks, and names the rule', (command) => {
    for (const restriction of [rule('deny', prefix), rule('prompt', prefix)]) {
      const ruling = rulingOn(command, [...allowed, restriction]);
      expect(ruling.decision).toBe('prompt');
      expect(explainRuling(profiles.chat, ruling)).toContain(`“${prefix}”, and this may be one`);
    }
  });

  test.each(untouched)('%j runs', (command) => {
    expect(rulingOn(command, [...allowed, rule('deny', prefix)]).decision).toBe('allow');
  });
});

test('what may be denied cannot be remembered, and what may ask takes the role that wrote the rule', () => {
  const remembered = (decision) => rulesToRemember(presetOf([rule(decision, 'rm -rf')]), actsOf('rm $F x'));
  expect(remembered('deny')).toEqual([]);
  expect(remembered('prompt')).toMatchObject([{ subject: { line: 'rm $F x' }, role: 'admin' }]);
});

test.each([
  ['commands', 'a;'.repeat(47_000)],
  ['words', `echo ${'a '.repeat(10_001)};`],
  ['substitutions', '$('.repeat(45_000)],
  ['here-documents', `cat ${'<<a '.repeat(20_000)};`],
  ['levels', 'env '.repeat(101)],
  ['words in variables', `a="${'b '.repeat(200)}"; ${'echo $a $a $a;'.repeat(20)}`],
])('too many %s carry no command past a denial', (_, padding) => {
  const command = `${padding} rm -rf x`;
  expect(actsOf(command)).toHaveLength(1);
  expect(rulingOn(command, [rule('deny', 'rm -rf')], 'actFreely')).toEqual({ decision: 'deny', by: 'too-large' });
  expect(rulingOn(command, [])).toEqual({ decision: 'prompt', by: 'too-large' });
});

test('a line of 1,000 commands is read', () => {
  expect(rulingOn('a;'.repeat(1000), [rule('deny', 'rm -rf')]).decision).toBe('allow');
});

describe('under 2,000 rules', () => {
  const numbered = (count, textOf) => Array.from({ length: count }, (_, at) => textOf(at));
  const denials = (prefixOf) => numbered(2000, (at) => rule('deny', prefixOf(at)));
  const line = numbered(900, (at) => `git log topic-${at}`).join('; ');

  test('a long line is checked against those that name its programs', () => {
    const rules = denials((at) => `tool${at} run`);
    expect(rulingOn(line, rules).decision).toBe('allow');
    expect(rulingOn(`${line}; tool1999 run`, rules)).toMatchObject({ decision: 'deny', rule: rules[1999] });
    expect(rulesToRemember(presetOf(rules), actsOf(`${line}; rm a; rm b`))).toHaveLength(1);
  });

  test('that all name one program, an everyday line is checked, and a long one is denied', () => {
    const rules = denials((at) => `git push origin release-${at}`);
    expect(rulingOn('git add -A && git commit -m "Mend the totals" && git log -3', rules).decision).toBe('allow');
    expect(rulingOn(line, rules, 'actFreely')).toEqual({ decision: 'deny', by: 'too-large' });
  });
});
