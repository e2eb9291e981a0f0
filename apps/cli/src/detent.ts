#!/usr/bin/env node
import { accessSync, constants } from 'node:fs';
import { explain } from './explain.ts';
import { requireNode } from './host/node.ts';

try {
  accessSync(process.cwd(), constants.X_OK);
} catch {
  // `sudo -u` keeps the caller's folder, and no program can be started from one that is closed to this user.
  process.chdir('/');
}

try {
  requireNode();
  // Loaded late: on an old Node the rest might not even parse.
  const { program } = await import('./program.ts');
  await program.parseAsync();
} catch (error) {
  console.error(`detent: ${explain(error)}`);
  process.exit(1);
}
