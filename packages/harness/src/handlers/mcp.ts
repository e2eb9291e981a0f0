import type { Tool } from '@detent/tools';
import type { Json } from '@detent/transcript';
import type { HandlerOf } from '../calls/handler.ts';

/** For a tool of an MCP server. */
export function mcpHandler(tool: Tool, mcp: NonNullable<Tool['mcp']>): HandlerOf<Record<string, Json>> {
  return {
    preview: async (input) => ({
      title: `Call ${mcp.name} on the MCP server ${mcp.serverName}`,
      command: `${tool.name} ${JSON.stringify(input, null, 2)}`,
      input,
    }),
    run: (input, { turn, preset }) => turn.mcpConnections.call(tool, mcp, input, preset),
  };
}
