import { posix } from 'node:path';
import { Lexer, Parser, parse } from 'yaml';
import { z } from 'zod';
import { matchesBranchFilter } from './branch-filter.ts';

export const workflowsFolder = '.github/workflows';

const maxDepth = 100;

const name = z.string().regex(/^!?[^!]/);
const list = z.union([name.transform((one) => [one]), z.array(name)]);
const filters = z.object({ types: list.optional(), branches: list.optional(), 'branches-ignore': list.optional() });
const workflow = z.object({
  on: z.union([
    list.transform((events) => (events.includes('pull_request') ? {} : undefined)),
    z.object({ pull_request: filters.nullish() }).transform(({ pull_request: on }) => (on === null ? {} : on)),
  ]),
});

/** GitHub reads no subfolder. */
export function isWorkflowFile(path: string): boolean {
  return posix.dirname(path) === workflowsFolder && /\.ya?ml$/.test(path);
}

/** Whether a workflow is meant to run for each push to a pull request into that branch, its path filters apart. */
export function runsForPulls(text: string, baseRef: string): boolean {
  const on: z.output<typeof filters> | undefined = workflow.safeParse(parseOrNothing(text)).data?.on;
  if (!on || on.types?.includes('synchronize') === false) return false;
  return matches(on.branches ?? ['**'], baseRef) && !matches(on['branches-ignore'] ?? [], baseRef);
}

/** The last pattern that matches decides, and one with `!` excludes. */
function matches(patterns: readonly string[], branch: string): boolean {
  const deciding = patterns.findLast((pattern) => matchesBranchFilter(pattern.replace(/^!/, ''), branch));
  return deciding?.startsWith('!') === false;
}

function parseOrNothing(text: string): unknown {
  if (isTooDeep(text)) return undefined;
  try {
    // Looking for keys that come twice takes quadratic time.
    return parse(text, { logLevel: 'error', uniqueKeys: false });
  } catch {
    return undefined;
  }
}

/** `parse` recurses, and V8 ends the whole process if it has to compile a regular expression on a full stack. */
function isTooDeep(text: string): boolean {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > maxDepth) return true;
  }
  return false;
}
