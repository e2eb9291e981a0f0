import type { Tool } from '@detent/tools';
import type { Json } from '@detent/transcript';
import type { HandlerOf } from '../calls/handler.ts';

/** For a tool of an MCP server. */
export function outsideHandler(tool: Tool, outside: NonNullable<Tool['outside']>): HandlerOf<Record<string, Json>> {
  return {
    preview: async (input) => ({
      title: `Call ${outside.name} on the MCP server ${outside.serverName}`,
      command: `${tool.name} ${JSON.stringify(input, null, 2)}`,
      input,
    }),
    run: (input, { turn, preset }) => turn.outsideServers.call(tool, outside, input, preset),
  };
}
