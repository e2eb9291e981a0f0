import { writeSource } from './source.ts';

/** What a new pipeline starts as. It uses every body, and runs on any repository. */
export const example = writeSource([
  { key: 'space', title: 'Open a space', body: 'create-space', extras: { mode: 'chat' } },
  {
    key: 'readme',
    title: 'Bring the README up to date',
    body: 'agent',
    dependsOn: ['space'],
    extras: { prompt: 'Correct the README where the code has moved on.' },
    retries: 1,
  },
  {
    key: 'whitespace',
    title: 'Look for stray whitespace',
    body: 'command',
    dependsOn: ['readme'],
    extras: { command: 'git diff --check' },
    continueOnFail: true,
  },
  { key: 'merge', title: 'Merge the changes', body: 'merge', dependsOn: ['whitespace'] },
  {
    key: 'gaps',
    title: 'Find what has no tests',
    body: 'agent',
    extras: { prompt: 'List the five riskiest untested things.', mode: 'review' },
  },
]);
