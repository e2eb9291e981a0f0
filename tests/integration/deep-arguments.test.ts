import { call, say, withQuirks } from '@detent/testkit';
import { expect } from 'vitest';
import { test } from '../support/world.ts';

const deep = call('read_file', `{"path":"README.md","x":${'['.repeat(20_000)}${']'.repeat(20_000)}}`);
const asObject = withQuirks(call('read_file', `{"x":${'['.repeat(1000)}${']'.repeat(1000)}}`), 'object-arguments');

test.for([
  ['anthropic', '', deep],
  ['openai', '/responses', deep],
  ['openai-compatible', '', deep],
  ['openai-compatible', '', asObject],
])(
  'arguments nested without end are refused, and the conversation goes on: %s%s',
  async ([kind, path, step], { team }) => {
    await team.setProvider({ kind, baseUrl: team.model.url + path });
    const space = await team.space();
    expect((await space.run(step, say('Sorry.'))).status).toBe('completed');
    expect(await space.results()).toMatchObject([
      { status: 'error', text: expect.stringContaining('100 levels of nesting') },
    ]);
    expect((await space.run(say('Fine.'))).status).toBe('completed');
  },
);
