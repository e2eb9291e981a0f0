import { expect, test } from 'vitest';
import { claudeCodeArguments, modes, profiles } from './index.ts';

test.each(modes)(
  'in %s mode Claude Code has no tool of its own, reads no settings, and asks about each call',
  (mode) => {
    const words = claudeCodeArguments(profiles[mode]);
    const flags = Object.fromEntries(words.map((word, at) => [word, words[at + 1]]));
    expect(flags).toMatchObject({
      '--permission-mode': mode === 'chat' ? 'default' : 'plan',
      '--tools': '',
      '--setting-sources': '',
      '--permission-prompt-tool': 'stdio',
    });
    expect(words).toEqual(expect.arrayContaining(['--restricted', '--strict-mcp-config']));
  },
);
