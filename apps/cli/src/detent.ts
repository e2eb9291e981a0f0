#!/usr/bin/env node
import { explain } from './explain.ts';
import { requireNode } from './host/node.ts';

try {
  requireNode();
  // Loaded late: on an old Node the rest might not even parse.
  const { program } = await import('./program.ts');
  await program.parseAsync();
} catch (error) {
  console.error(`detent: ${explain(error)}`);
  process.exit(1);
}
