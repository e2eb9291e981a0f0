import type { ToolName } from '@detent/tools';
import type { Call, Result } from '@detent/transcript';
import { Wrench } from 'lucide-react';
import { capitalize } from '~/shared/wording/capitalize.ts';
import { changeRows } from '../tool-rows/changes.ts';
import { peopleRows } from '../tool-rows/people.ts';
import { researchRows } from '../tool-rows/research.ts';
import { reviewRows } from '../tool-rows/reviews.ts';
import { ticketRows } from '../tool-rows/tickets.ts';
import type { CallWords, ToolRow, ToolRows } from '../tool-rows/tool-row.ts';
import { fieldsOf, textOf } from './fields.ts';
import type { CallState } from './items.ts';

/** A tool without a row does not compile. */
const rows: ToolRows = { ...researchRows, ...changeRows, ...peopleRows, ...reviewRows, ...ticketRows };

const otherTool: ToolRow<unknown> = { icon: Wrench, verbs: ['Use the tool', 'Using the tool', 'Used the tool'] };

/** A model can name any tool, `constructor` included. */
export function rowOf({ name }: Call): ToolRow<unknown> {
  return Object.hasOwn(rows, name) ? rows[name as ToolName] : otherTool;
}

export function isResearch(call: Call): boolean {
  return rowOf(call).tally !== undefined;
}

export function describeCall(call: Call, state: CallState, result?: Result): CallWords {
  const row = rowOf(call);
  const verb = row.verbs[['running', 'ok'].indexOf(state) + 1] ?? row.verbs[0];
  if (row === otherTool) {
    // A tool of an MCP server is offered as `server__tool`. No server has an underscore in its name.
    const [, server, subject = call.name] = call.name.match(/^(.+?)__(.+)$/) ?? [];
    return { verb, subject, output: result?.text, ...(server && { title: `of ${server}`, input: call.input }) };
  }
  const input = fieldsOf(call.input);
  const words = (result?.details && row.describe?.(result.details, input, result.text)) ?? { output: result?.text };
  return { verb, subject: row.subject && !words.title ? textOf(input[row.subject]) : undefined, ...words };
}

/** As in "Read 4 files, searched twice". A file that was read in parts counts once. */
export function describeResearch(calls: readonly Call[]): string {
  const words = Object.entries(rows)
    .flatMap(([name, { tally }]) => {
      const own = calls.filter((call) => call.name === name);
      const distinct = name === 'read_file' ? new Set(own.map(({ input }) => fieldsOf(input).path)).size : own.length;
      return tally && distinct > 0 ? [tally(distinct)] : [];
    })
    .join(', ');
  return capitalize(words);
}
