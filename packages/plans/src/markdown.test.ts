import { expect, test } from 'vitest';
import { proposalAsMarkdown } from './markdown.ts';
import { planAsProposal } from './proposal.ts';

const nodes = [
  { key: 'api', title: 'Add the route', description: 'In `routes.ts`.', dependsOn: [] },
  { key: 'ui', title: 'Add the button', description: '', dependsOn: ['api'] },
];

test('an exported plan holds its goal, its steps and their order, and nothing else', () => {
  expect(proposalAsMarkdown(planAsProposal({ goal: 'Export orders', nodes })).split('\n\n')).toEqual([
    '# Export orders',
    '## Add the route (api)',
    'In `routes.ts`.',
    '## Add the button (ui)',
    'After: api',
  ]);
});

test('an exported orchestration also holds its tree, roles, synthesis and budget', () => {
  const markdown = proposalAsMarkdown({
    goal: 'Export orders',
    roles: [{ key: 'dev', title: 'Developer', instructions: 'Test first.' }],
    tickets: [
      { key: 'all', title: 'Export', description: '', dependsOn: [], role: 'dev' },
      { key: 'api', title: 'Add the route', description: '', dependsOn: [], role: 'dev', parent: 'all' },
    ],
    synthesis: { role: 'dev', instructions: 'Sum it up.' },
    budget: { maxCostUsd: 2.5, maxTokens: 400_000 },
  });
  expect(markdown).toContain('Budget: at most $2.50 and 400,000 tokens');
  expect(markdown).toContain('## Add the route (api)\n\nPart of: all\n\nRole: dev');
  expect(markdown).toContain('## Synthesis\n\nRole: dev\n\nSum it up.');
  expect(markdown).toContain('### Developer (dev)\n\nTest first.');
});
