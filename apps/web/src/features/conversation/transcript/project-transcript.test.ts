import { expect, test } from 'vitest';
import { call, ended, logOf, message, reply, result, started } from './log.fixture.ts';
import { projectTranscript } from './project-transcript.ts';

const running = { id: 'a', status: 'running', mode: 'chat' };
const queued = { id: 'b', status: 'queued', mode: null };
const switched = (label) => ({ kind: 'notice', topic: 'mode', text: `Admin switched to ${label} mode` });

function screen(entries, moment = {}) {
  return projectTranscript({ entries, turns: [], ...moment }).map((item) => {
    if (item.kind === 'message') return `> ${item.entry.body.text}`;
    if (item.kind === 'heading') return `# ${item.started?.agent.name ?? 'unknown'}`;
    if (item.kind === 'call') return `${item.call.name} ${item.state}`;
    if (item.kind === 'research') return `research of ${item.steps.length}`;
    return item.text ?? item.doing ?? item.kind;
  });
}

test('reads fold into one row across replies and reasoning, and one that failed stays in sight', () => {
  const log = logOf(
    ['a', started],
    ['a', reply(1, call('1', 'read_file'))],
    ['a', result('1')],
    ['a', reply(3, { type: 'reasoning', text: 'Hm.' }, call('2', 'search'), call('3', 'read_file'))],
    ['a', result('2')],
    ['a', result('3', 'error')],
  );
  expect(screen(log)).toEqual(['# builder', 'research of 3', 'read_file error']);
});

test('only the call in flight shows as running, and one that asks a person as waiting', () => {
  const log = logOf(['a', started], ['a', reply(1, call('1', 'shell'), call('2', 'write_file'))]);
  expect(screen(log, { turns: [running] })).toEqual(['# builder', 'shell running', 'write_file pending']);
  expect(screen(log, { turns: [running], asking: ['1'] })).toEqual([
    '# builder',
    'shell waiting',
    'write_file pending',
  ]);
});

test('a queued message waits at the bottom, and then stands where its turn begins', () => {
  const lines = [
    ['a', started],
    ['b', message('Next')],
    ['a', reply(2, 'First answer')],
  ];
  expect(screen(logOf(...lines), { turns: [running, queued] })).toEqual([
    '# builder',
    'First answer',
    'working',
    '> Next',
    'queued',
  ]);
  // The space still says that it is queued.
  expect(screen(logOf(...lines, ['a', ended()], ['b', started]), { turns: [queued] })).toEqual([
    '# builder',
    'First answer',
    'end',
    '> Next',
    '# builder',
    'working',
  ]);
});

test('a message that was cancelled says so beneath itself, and the running turn does not seem stopped', () => {
  const log = logOf(['a', started], ['b', message('Next')], ['a', reply(2, 'Still here')], ['b', ended('stopped')]);
  expect(screen(log, { turns: [running] })).toEqual([
    '# builder',
    'Still here',
    '> Next',
    'cancelled',
    '# builder',
    'working',
  ]);
});

test('a reply keeps its place and its row when someone writes while it streams, and when it is stored', () => {
  const lines = [
    ['a', started],
    ['a', message('Also this')],
  ];
  const streaming = { entries: logOf(...lines), turns: [running], writing: { turnId: 'a', afterSeq: 1 } };
  const stored = { entries: logOf(...lines, ['a', reply(1, 'Done')]), turns: [running] };
  expect(screen(streaming.entries, streaming)).toEqual(['# builder', 'writing', 'working', '> Also this']);
  expect(screen(stored.entries, stored)).toEqual(['# builder', 'Done', '> Also this', '# builder', 'working']);
  expect(projectTranscript(stored)[1].key).toBe(projectTranscript(streaming)[1].key);
});

test('a page that starts in the middle of a turn shows what it has, under a heading', () => {
  const log = logOf(['a', result('earlier')], ['a', reply(1, 'Done')], ['a', ended('stopped')]);
  expect(screen(log)).toEqual(['# unknown', 'Done', 'end']);
});

test('cycling through modes leaves one line', () => {
  expect(screen(logOf([null, switched('Plan')], [null, switched('Orchestrate')]))).toEqual([
    'Admin switched to Orchestrate mode',
  ]);
});

test('only a reply without calls can have a thread', () => {
  const entries = logOf(['a', reply(0, 'Looking', call('1', 'shell'))], ['a', result('1')], ['a', reply(2, 'Done')]);
  const texts = projectTranscript({ entries, turns: [] }).filter(({ kind }) => kind === 'text');
  expect(texts.map(({ answer }) => answer)).toEqual([undefined, 'entry-3']);
});

test('the setup stands before the command that waited for it', () => {
  const log = logOf(
    ['a', started],
    ['a', reply(1, call('1', 'write_file'), call('2', 'shell'))],
    ['a', result('1')],
    ['a', { kind: 'notice', topic: 'worktree', callId: '2', text: 'Setup' }],
    ['a', result('2')],
    ['a', { kind: 'notice', topic: 'worktree', text: 'Later' }],
  );
  expect(screen(log)).toEqual(['# builder', 'write_file ok', 'Setup', 'shell ok', 'Later']);
  // Its call is on a page that has not been loaded.
  expect(screen(log.slice(2))).toEqual(['Setup', 'Later']);
});
