import type { Tool } from '@detent/tools';
import type { Handler } from '../calls/handler.ts';

/** For a tool of an MCP server. */
export function outsideHandler(tool: Tool, outside: NonNullable<Tool['outside']>): Handler<Record<string, unknown>> {
  return {
    preview: async (input) => ({
      title: `Call ${outside.name} on an MCP server`,
      command: `${tool.name} ${JSON.stringify(input, null, 2)}`,
    }),
    run: (input, { turn }) => turn.outsideServers.call(tool, outside, input),
  };
}
