export const plan = {
  goal: 'Count quantities in the total',
  nodes: [
    { key: 'fix', title: 'Multiply by the quantity', description: 'In src/total.js.', dependsOn: [] },
    { key: 'docs', title: 'Say so in the README', description: 'One line.', dependsOn: ['fix'] },
  ],
};

export const orchestration = {
  goal: plan.goal,
  roles: [{ key: 'dev', title: 'Developer', instructions: 'Keep it small.' }],
  tickets: plan.nodes.map((node) => ({ ...node, role: 'dev' })),
  synthesis: { role: 'dev', instructions: 'Sum it up.' },
  budget: { maxTokens: 100_000 },
};

export const fix = { path: 'src/total.js', oldText: 'item.price', newText: 'item.price * item.quantity' };
