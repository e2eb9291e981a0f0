import type { EntryBody } from '@detent/transcript';
import { expect, test } from 'vitest';
import { coverageOf, isWorthReminding } from './coverage.ts';

const says = (text: string, cutShort?: string) => ({ kind: 'reply', parts: [{ type: 'text', text }], cutShort });
const ends = (status = 'completed') => ({ kind: 'ended', status });
const compaction = { kind: 'compaction' };

let count = 0;
function calls(name: string, input: unknown, status = 'ok', details?: object) {
  const id = `${++count}`;
  return [
    { kind: 'reply', parts: [{ type: 'call', id, name, input }] },
    { kind: 'result', callId: id, status, details },
  ];
}
const adds = (input: unknown, status?: string) => calls('add_review_node', input, status);
const signs = calls('sign_off', { summary: 'Read it all.' }, 'ok', { tool: 'sign_off', summary: 'Read it all.' });
const done = [...signs, says('Done.'), ends()];
const refused = adds({ title: 'A', body: 'Why' }, 'error');
const written = '<tool_call>{"name": "add_review_node", "arguments": {"title": "A"}}</tool_call>';
const logOf = (steps: unknown[]) => steps.flat() as EntryBody[];

// biome-ignore format: a table
test.each([
  ['only signs off',                        'pass',        [done]],
  ['signs off once reminded',               'pass',        [says('Fine.'), ends(), done]],
  ['meets an error after signing off',      'pass',        [signs, ends('failed')]],
  ['is compacted after reading the diff',   'pass',        [says('Reading.'), compaction, done]],
  ['goes on after its worker has left',     'pass',        [says('Rea', 'stopped'), done]],
  ['mends a finding under its title',       'pass',        [refused, adds({ title: 'A' }), done]],
  ['mends a finding’s title',               'pass',        [refused, adds({ title: 'B', body: 'Why' }), done]],
  ['mends arguments that were no object',   'pass',        [adds('{"ti', 'error'), adds({ title: 'A' }), done]],
  ['records a finding that it first wrote', 'pass',        [says(written), ends(), adds({ title: 'A' }), done]],
  ['only speaks of the tool',               'pass',        [says('No `add_review_node` (none is needed).'), done]],
  ['tells what it has recorded',            'pass',        [adds({ title: 'A' }), says('I used add_review_node (title: A).'), done]],
  ['never signs off',                       'partial',     [says('Looks good.'), ends()]],
  ['says nothing at all',                   'partial',     [says(' '), ends()]],
  ['signs off with no summary',             'partial',     [calls('sign_off', {}, 'error'), says('Done.'), ends()]],
  ['records only another finding',          'partial',     [refused, adds({ title: 'B' }), done]],
  ['is refused after a success',            'partial',     [adds({ title: 'A' }), refused, done]],
  ['calls the tool by a mangled name',      'partial',     [calls('fn.add_review_node', { title: 'A' }, 'refused'), done]],
  ['records one of two that it wrote',      'partial',     [says(written + written), adds({ title: 'A' }), done]],
  ['is compacted before its first reply',   'partial',     [compaction, done]],
  ['is compacted after an empty reply',     'partial',     [says(''), ends(), compaction, done]],
  ['is compacted after a broken reply',     'partial',     [says('Rea', 'stopped'), compaction, done]],
  ['is cut off, and then signs off',        'partial',     [says('So far', 'length'), done]],
  ['signs off, and then is cut off',        'partial',     [signs, says('Wait, there is', 'length'), ends()]],
  ['refuses',                               'partial',     [says('', 'refused'), ends('failed')]],
  ['is stopped halfway',                    'partial',     [says('Reading.'), ends('stopped')]],
  ['is stopped after signing off',          'partial',     [signs, ends('stopped')]],
  ['has no recorded end',                   'partial',     [signs]],
  ['fails before any reply',                'unavailable', [ends('failed')]],
  ['is denied its finding',                 'unavailable', [adds({ title: 'A' }, 'denied'), done]],
])('a reviewer that %s is %s', (_, state, log) => {
  expect(coverageOf(logOf(log)).state).toBe(state);
});

test.each([
  written,
  '<function=add_review_node><parameter=title>A</parameter></function>',
  '<invoke name="mcp__detent__add_review_node">',
  '<tool_call>add_review_node\n<arg_key>title</arg_key>',
  '[TOOL_CALLS]add_review_node{"title": "A"}',
  'add_review_node(title="A")',
  '{"tool": "add_review_node", "args": {"title": "A"}}',
  'to=functions.add_review_node <|constrain|>json<|message|>{"kind": "bug"}',
  'function<｜tool▁sep｜>add_review_node\n```json\n{"priority": "P0"}',
  'Action: add_review_node\nAction Input: {"title": "A"}',
  '<add_review_node>\n<title>A</title>\n</add_review_node>',
])('signing off does not make up for a finding written as %s', (text) => {
  expect(coverageOf(logOf([says(text), ends(), done])).detail).toContain('as text');
});

test('only a reviewer that stopped too soon is reminded', () => {
  const logs = [
    [says('Fine.'), ends()],
    [done],
    [says('So far', 'length'), ends()],
    [says('Reading.'), ends('failed')],
  ];
  expect(logs.map((log) => isWorthReminding(logOf(log)))).toEqual([true, false, false, false]);
});
