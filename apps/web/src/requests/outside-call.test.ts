import { expect, test } from 'vitest';
import { outsideCall } from './outside-call.ts';

const command = 'notes__erase {\n  "topic": "$(make clean)"\n}';

test('a call to an MCP server is shown by its arguments, and names the server', () => {
  expect(outsideCall({ title: 'Call erase on an MCP server', command })).toEqual({
    title: 'Call erase on the MCP server notes',
    input: { topic: '$(make clean)' },
  });
});

test('a shell command that looks like one is still shown as a command', () => {
  expect(outsideCall({ title: 'Run a command', command })).toBeUndefined();
});
