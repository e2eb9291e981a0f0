import { expect, test } from 'vitest';
import { startable } from './queue.ts';

/** A work is written as its kind, its status and its conversation, as in "writer queued a". */
function starting(...lines) {
  const work = lines.map((line) => {
    const [kind, state, id] = line.split(' ');
    const status = ['resumed', 'held'].includes(state) ? 'queued' : state;
    const conversation = id && { id, taken: !['queued', 'held'].includes(state) };
    return { line, status, conversation, needsWorktreeAlone: kind === 'writer', held: state === 'held' };
  });
  return startable(work).map(({ line }) => line);
}

test.each([
  [
    'readers start together',
    ['reader running a', 'reader queued b', 'reader queued c'],
    ['reader queued b', 'reader queued c'],
  ],
  ['writers start one at a time', ['writer queued a', 'writer queued b'], ['writer queued a']],
  ['a reader waits for a writer', ['writer running', 'reader queued a'], []],
  ['no reader overtakes a writer', ['reader running a', 'writer queued b', 'reader queued c'], []],
  ['a conversation has one turn at a time', ['reader queued a', 'reader queued a'], ['reader queued a']],
  [
    'a waiting turn gives up the worktree, not its conversation',
    ['writer waiting a', 'writer queued a', 'writer queued b'],
    ['writer queued b'],
  ],
  [
    'a turn that was answered goes before the next of its conversation',
    ['reader resumed a', 'reader queued a'],
    ['reader resumed a'],
  ],
  ['a held turn blocks nobody', ['writer held a', 'writer queued a'], ['writer queued a']],
])('%s', (_, work, expected) => {
  expect(starting(...work)).toEqual(expected);
});
