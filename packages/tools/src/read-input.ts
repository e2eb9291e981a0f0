import { jsonExcess } from '@detent/transcript';
import type { JsonSchema, Tool } from './tool.ts';

export type ParsedInput<Input> = { readonly input: Input } | { readonly problem: string };

const shownProblems = 8;

/** A faithful reading of a model's arguments, or what is wrong with them, by field. */
export function readInput<Input>(tool: Tool<string, Input>, sent: unknown): ParsedInput<Input> {
  const excess = typeof sent === 'string' && jsonExcess(sent);
  if (excess) return { problem: `The arguments of ${tool.name} have ${excess}, so nothing was done.` };
  // To an MCP tool, null and JSON in a string may mean just what they say.
  const mended = tool.mcp ? sent : mend(sent, tool.jsonSchema);
  if (typeof mended === 'string') {
    return {
      problem: `The arguments of ${tool.name} are not valid JSON, so nothing was done. If they were cut off, send less in one call.`,
    };
  }
  const parsed = tool.input.safeParse(mended);
  if (parsed.success) return { input: parsed.data };
  const problems = parsed.error.issues
    .slice(0, shownProblems)
    .map(({ path, message }) => `- ${path.join('.') || 'arguments'}: ${message}`);
  return { problem: [`The arguments of ${tool.name} are invalid, so nothing was done.`, ...problems].join('\n') };
}

/** Undoes the two slips that have one meaning: JSON wrapped in a string, and null for "not given". */
function mend(sent: unknown, schema: JsonSchema['items']): unknown {
  if (typeof schema !== 'object' || Array.isArray(schema) || schema.type === 'string') return sent;
  const value = typeof sent === 'string' ? unwrap(sent) : sent;
  if (Array.isArray(value)) return value.map((item) => mend(item, schema.items));
  if (typeof value !== 'object' || value === null) return value;
  const given = Object.entries(value).filter(([, field]) => field !== null);
  return Object.fromEntries(given.map(([name, field]) => [name, mend(field, schema.properties?.[name])]));
}

function unwrap(text: string): unknown {
  try {
    return jsonExcess(text) ? text : JSON.parse(text);
  } catch {
    return text;
  }
}
