import type { EntryBody } from '@detent/transcript';
import { expect, test } from 'vitest';
import { coverageOf } from './coverage.ts';

const says = (text: string, cutShort = false) => ({ kind: 'reply', parts: [{ type: 'text', text }], cutShort });
const ends = (status = 'completed') => ({ kind: 'ended', status });
const done = [says('Read it all.'), ends()];
const compaction = { kind: 'compaction' };

let calls = 0;
function adds(input: unknown, status: string) {
  const id = `${++calls}`;
  return [
    { kind: 'reply', parts: [{ type: 'call', id, name: 'add_review_node', input }] },
    { kind: 'result', callId: id, status },
  ];
}
const refused = adds({ title: 'A', body: 'Why' }, 'error');

// biome-ignore format: a table
test.each([
  ['ends having called nothing',          'pass',        done],
  ['is compacted after reading the diff', 'pass',        [says('Reading.'), compaction, done]],
  ['mends a finding under its title',     'pass',        [refused, adds({ title: 'A' }, 'ok'), done]],
  ['mends a finding’s title',             'pass',        [refused, adds({ title: 'B', body: 'Why' }, 'ok'), done]],
  ['mends arguments that were no object', 'pass',        [adds('{"ti', 'error'), adds({ title: 'A' }, 'ok'), done]],
  ['records only another finding',        'partial',     [refused, adds({ title: 'B' }, 'ok'), done]],
  ['is refused after a success',          'partial',     [adds({ title: 'A' }, 'ok'), refused, done]],
  ['is compacted before its first reply', 'partial',     [compaction, done]],
  ['is cut off',                          'partial',     [says('So far', true), ends()]],
  ['is stopped halfway',                  'partial',     [says('Reading.'), ends('stopped')]],
  ['has no recorded end',                 'partial',     [says('Reading.')]],
  ['fails before any reply',              'unavailable', [ends('failed')]],
  ['says nothing at all',                 'unavailable', [says(' '), ends()]],
  ['is denied its finding',               'unavailable', [adds({ title: 'A' }, 'denied'), done]],
])('a reviewer’s turn that %s is %s', (_, state, log) => {
  expect(coverageOf(log.flat() as EntryBody[]).state).toBe(state);
});
