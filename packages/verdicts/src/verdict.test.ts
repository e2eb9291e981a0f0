import fc from 'fast-check';
import { expect, test } from 'vitest';
import { axisNames, axisStates } from './axes.ts';
import { findingStatuses, priorities } from './finding.ts';
import { isSameFault } from './same-fault.ts';
import { judge, severityOf } from './verdict.ts';

fc.configureGlobal({ seed: 5, numRuns: 300 });

const finding = fc.record({
  id: fc.uuid(),
  title: fc.constant('A fault'),
  status: fc.constantFrom(...findingStatuses),
  priority: fc.constantFrom(...priorities),
  confidence: fc.integer({ min: 0, max: 10 }).map((tenths) => tenths / 10),
  disputed: fc.boolean(),
  disputeCounts: fc.boolean(),
  axes: fc.subarray([...axisNames]),
});
const report = (...states) => fc.record({ state: fc.constantFrom(...states), detail: fc.constant('So.') });
const evidence = fc.record({
  name: fc.constantFrom(...axisNames),
  gated: fc.boolean(),
  report: fc.option(report(...axisStates)),
});
const inputs = fc.record({
  findings: fc.array(finding, { maxLength: 3 }),
  evidence: fc.array(evidence, { maxLength: 3 }),
});

const severity = (given) => severityOf(judge(given).outcome);
const plus = (given, { findings = [], evidence: more = [] }) => ({
  findings: [...given.findings, ...findings],
  evidence: [...given.evidence, ...more],
});
const one = (fields) => ({
  id: 'f',
  title: 'A fault',
  status: 'open',
  confidence: 0.9,
  disputed: false,
  disputeCounts: false,
  axes: [],
  ...fields,
});
const passing = (name, gated = true) => ({ name, gated, report: { state: 'pass', detail: 'Read it all.' } });

test.each([
  [{ priority: 'P0', confidence: 0.7 }, 'block'],
  [{ priority: 'P0', confidence: 0.69 }, 'hold'],
  [{ priority: 'P0', disputeCounts: true }, 'hold'],
  [{ priority: 'P0', disputeCounts: true, confidence: 0.1 }, 'hold'],
  [{ priority: 'P0', disputeCounts: true, status: 'consensusReady' }, 'block'],
  [{ priority: 'P0', status: 'fixed' }, 'ship'],
  [{ priority: 'P0', status: 'dismissed' }, 'ship'],
  [{ priority: 'P1', confidence: 0 }, 'hold'],
  [{ priority: 'P1', disputeCounts: true }, 'ship'],
  [{ priority: 'P1', disputeCounts: true, status: 'consensusReady' }, 'hold'],
  [{ priority: 'P0', disputed: true }, 'block'],
  [{ priority: 'P1', disputed: true }, 'hold'],
  [{ priority: 'P2', confidence: 1 }, 'ship'],
])('a finding %o is %s', (fields, outcome) => {
  expect(judge({ findings: [one(fields)], evidence: [] }).outcome).toBe(outcome);
});

test.each([
  [{ priority: 'P0', confidence: 0.2, status: 'consensusReady' }, passing('security'), 'fail', 'block'],
  [{ priority: 'P0', confidence: 0.2, status: 'consensusReady' }, passing('tests', false), 'fail', 'hold'],
  [{ priority: 'P1', disputeCounts: true }, passing('security'), 'warn', 'ship'],
  [
    { priority: 'P1', disputeCounts: true },
    { ...passing('security'), report: { state: 'partial', detail: 'Cut.' } },
    'partial',
    'hold',
  ],
  [{ priority: 'P0', disputeCounts: true }, passing('secrets'), 'fail', 'block'],
  [{ priority: 'P0', status: 'dismissed' }, passing('secrets'), 'pass', 'ship'],
])('its own finding %o leaves the axis %o at %s, and the verdict at %s', (fields, axis, state, outcome) => {
  const verdict = judge({ findings: [one({ ...fields, axes: [axis.name] })], evidence: [axis] });
  expect([verdict.axes[0].state, verdict.outcome]).toEqual([state, outcome]);
});

test('adding a finding or an axis never makes a verdict milder', () => {
  fc.assert(
    fc.property(inputs, inputs, (given, more) => {
      expect(severity(plus(given, more))).toBeGreaterThanOrEqual(severity(given));
    }),
  );
});

test('a gated axis without evidence never ships', () => {
  const lacking = fc.record({
    name: fc.constantFrom(...axisNames),
    gated: fc.constant(true),
    report: fc.option(report('partial', 'unavailable')),
  });
  fc.assert(fc.property(inputs, lacking, (given, axis) => severity(plus(given, { evidence: [axis] })) > 0));
});

test('a finding with a bad priority or confidence is listed as dropped, and changes nothing', () => {
  const defect = fc.oneof(
    fc.record({ priority: fc.constantFrom(null, '', 'p0', 'P4', ' P0') }),
    fc.record({ confidence: fc.constantFrom(null, Number.NaN, -0.1, 1.01, Number.POSITIVE_INFINITY) }),
  );
  fc.assert(
    fc.property(inputs, finding, defect, (given, sound, bad) => {
      const { findings, ...after } = judge(plus(given, { findings: [{ ...sound, ...bad }] }));
      expect(findings.at(-1).treatment).toBe('dropped');
      expect({ ...after, findings: findings.slice(0, -1) }).toEqual(judge(given));
    }),
  );
});

test('stored inputs replay to the same verdict, which has a reason unless it ships', () => {
  fc.assert(
    fc.property(inputs, (given) => {
      const verdict = judge(given);
      expect(judge(JSON.parse(JSON.stringify(given)))).toEqual(verdict);
      expect(verdict.reasons[0]?.forces ?? 'ship').toBe(verdict.outcome);
    }),
  );
});

test('two findings are one fault where they say the same of the same lines', () => {
  const at = (title, startLine, file = 'a.js') => ({ title, anchor: { file, startLine, endLine: startLine + 2 } });
  const first = at('The total ignores quantities', 4);
  expect(isSameFault(first, at('total ignores quantities.', 6))).toBe(true);
  expect(isSameFault(first, at(first.title, 7))).toBe(false);
  expect(isSameFault(first, at(first.title, 4, 'b.js'))).toBe(false);
  expect(isSameFault(first, at('The total ignores discounts', 4))).toBe(false);
  expect(isSameFault(first, { title: first.title })).toBe(false);
});
