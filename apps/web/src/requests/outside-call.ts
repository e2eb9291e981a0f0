import type { Json } from '@detent/transcript';

/** A tool of an MCP server is offered as `server__tool`. */
export function outsideTool(name: string): { server: string; tool: string } | undefined {
  const [, server, tool] = name.match(/^(.+?)__(.+)$/) ?? [];
  return server && tool ? { server, tool } : undefined;
}

/** The call that a confirmation is about, if it goes to an MCP server. A shell command can look like one, and must not pass. */
export function outsideCall(ask: { title: string; command?: string }): { title: string; input: Json } | undefined {
  const [, tool] = ask.title.match(/^Call (.+) on an MCP server$/s) ?? [];
  const [, name = '', json = ''] = ask.command?.match(/^(\S+) (\{.*\})$/s) ?? [];
  const { server } = outsideTool(name) ?? {};
  return tool && server ? { title: `Call ${tool} on the MCP server ${server}`, input: JSON.parse(json) } : undefined;
}
