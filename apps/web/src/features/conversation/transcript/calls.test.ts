import { expect, test } from 'vitest';
import { describeCall, describeResearch } from './calls.ts';
import { call, result } from './log.fixture.ts';

const detailed = (tool, details, text = '{"for":"the model"}') => ({
  ...result('1', 'ok', text),
  details: { tool, ...details },
});

test('a call is told in the past only once it has succeeded', () => {
  const write = call('1', 'write_file', { path: 'a.ts' });
  const verbs = ['ok', 'running', 'denied', 'refused'].map((state) => describeCall(write, state).verb);
  expect(verbs).toEqual(['Wrote', 'Writing', 'Write', 'Write']);
});

test.each([null, 7, '{"path', ['a.ts'], { path: { deep: true } }])('arguments of %j name no file', (input) => {
  expect(describeCall(call('1', 'read_file', input), 'error')).toEqual({ verb: 'Read' });
});

test.each(['constructor', '__proto__', 'Shell'])('%s is told as a tool that Detent does not know', (name) => {
  expect(describeCall(call('1', name), 'refused')).toEqual({ verb: 'Use the tool', subject: name });
});

test.each([
  ['exit_plan_mode', { status: 'pending' }, { verb: 'Asked to leave Plan mode' }],
  ['exit_plan_mode', { status: 'exited' }, { verb: 'Left Plan mode' }],
  ['exit_plan_mode', { status: 'rejected', note: 'No' }, { verb: 'Was told to stay in Plan mode', output: 'No' }],
  [
    'propose_orchestration',
    { status: 'cooldown', id: 'p1', secondsLeft: 90 },
    { verb: 'Proposed again 90 seconds too soon. The earlier proposal stands', shownAs: 'refused', reviseId: 'p1' },
  ],
])('the result of %s, %j, is told in words', (name, details, words) => {
  expect(describeCall(call('1', name), 'ok', detailed(name, details))).toEqual(words);
});

test.each([
  ['list_tickets', {}, { tickets: [{ id: 't1', title: 'Tax', status: 'inProgress' }] }, '- Tax (in progress)'],
  [
    'get_ticket',
    {},
    { ticket: { fields: { status: 'done' } }, result: 'Added.', children: [] },
    'Status: done\n\nAdded.',
  ],
  ['create_ticket', {}, { ticket: { fields: { description: 'By region.' } } }, 'By region.'],
  ['update_ticket', {}, { ticket: { how: 'written', fields: { status: 'blocked' } } }, 'Status: blocked'],
  ['complete_ticket', { outcome: 'done', summary: 'Added.' }, { id: 't1' }, 'Added.'],
  ['send_message', { text: 'Halfway.' }, { id: 'm1', status: 'posted' }, 'Halfway.'],
  ['add_review_node', { priority: 'P1', title: 'Tax', body: 'Twice.' }, { id: 'f1' }, '**P1: Tax**\n\nTwice.'],
  [
    'list_review_nodes',
    {},
    { findings: [{ priority: 'P1', title: 'Tax', status: 'consensusReady' }] },
    '- P1: Tax (confirmed)',
  ],
  ['dispute_review_node', { id: 'f1', reason: 'Once.' }, { id: 'f1', title: 'Tax' }, 'Once.'],
  ['finalize_review', {}, { id: 'v1', outcome: 'hold', reasons: ['P1: Tax'] }, '- P1: Tax'],
  [
    'create_pull_request',
    { title: 'Tax' },
    { number: 7, url: 'https://git.test/7' },
    '[Pull request #7](https://git.test/7)',
  ],
])('%s opens to words, and never to its JSON', (name, input, details, prose) => {
  const words = describeCall(call('1', name, input), 'ok', detailed(name, details));
  expect([words.prose, words.output]).toEqual([prose, undefined]);
});

test.each([
  [{ exitCode: 2 }, 'Exit code 2'],
  [{ exitCode: null, timedOutAfterSeconds: 1 }, 'Timed out after 1 second'],
])('a command that ended with %j opens to its output, without the notes for the model', (end, note) => {
  const ran = detailed('shell', { output: { start: 8, end: 12 }, ...end }, '[Setup]\nOops\n[The end.]');
  expect(describeCall(call('1', 'shell'), 'error', ran)).toEqual({ verb: 'Run', output: 'Oops', notes: [note] });
});

test('a plan that was refused opens to the reason', () => {
  const refusal = result('1', 'error', 'Nothing was stored.');
  expect(describeCall(call('1', 'submit_plan'), 'error', refusal).output).toBe('Nothing was stored.');
});

test('research is summed up, and a file read in parts counts once', () => {
  const reads = ['a', 'b', 'b'].map((path) => call(path, 'read_file', { path }));
  expect(describeResearch([call('1', 'search'), ...reads, call('2', 'search')])).toBe('Read 2 files, searched twice');
});
