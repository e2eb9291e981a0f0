import { EventEmitter, once } from 'node:events';
import { surfacePrefix, surfaceServer } from '@detent/modes';
import type { ModelRequest } from '@detent/providers';
import type { Result } from '@detent/transcript';
import { isJSONRPCNotification, isJSONRPCRequest, McpServer, type Transport } from '@modelcontextprotocol/server';
import type { ControlRequest } from './events.ts';

/** Detent bounds every result. Past this, Claude Code would put one in a file that the model cannot read. */
const unboundedResults = { 'anthropic/maxResultSizeChars': 500_000 };

/**
 * Serves a turn's surface to Claude Code, as an MCP server on its control channel. It runs nothing: the loop answers
 * each call of a reply as it does on any transport, and a request for that call waits for the answer.
 */
export class SurfaceServer {
  readonly #tools: ModelRequest['tools'];
  /** By Claude Code's id of the call. */
  readonly #results = new Map<unknown, Result>();
  /** Any number of calls may wait at once. */
  readonly #events = new EventEmitter().setMaxListeners(0);
  readonly #transport: Transport = {
    start: async () => undefined,
    close: async () => undefined,
    send: async (message) => void ('id' in message && this.#events.emit(`response ${message.id}`, message)),
  };
  readonly #connected: Promise<void>;

  constructor(tools: ModelRequest['tools']) {
    this.#tools = tools;
    // `registerTool` would check a call's arguments and answer in the SDK's words. That is the loop's job.
    const { server } = new McpServer({ name: surfaceServer, version: '1' });
    server.registerCapabilities({ tools: {} });
    server.setRequestHandler('tools/list', () => ({
      tools: tools.map(({ name, description, jsonSchema }) => ({
        name,
        description,
        inputSchema: { type: 'object' as const, ...jsonSchema },
        _meta: unboundedResults,
      })),
    }));
    server.setRequestHandler('tools/call', async ({ params }) => {
      const { status, text } = await this.#resultOf(params._meta?.['claudecode/toolUseId']);
      return {
        isError: status !== 'ok',
        content: [{ type: 'text', text: text.trim() ? text.toWellFormed() : '(no output)' }],
      };
    });
    this.#connected = server.connect(this.#transport);
  }

  deliver(toolUseId: string, result: Result): void {
    this.#results.set(toolUseId, result);
    this.#events.emit(`result ${toolUseId}`, result);
  }

  async answer({ request: { subtype, tool_name, input, message } }: ControlRequest): Promise<object> {
    if (subtype === 'can_use_tool') {
      return this.#tools.some(({ name }) => surfacePrefix + name === tool_name)
        ? { behavior: 'allow', updatedInput: input }
        : { behavior: 'deny', message: 'This mode has no such tool.' };
    }
    await this.#connected;
    if (isJSONRPCRequest(message)) {
      const responded = once(this.#events, `response ${message.id}`);
      this.#transport.onmessage?.(message);
      return { mcp_response: (await responded)[0] };
    }
    if (isJSONRPCNotification(message)) this.#transport.onmessage?.(message);
    // The control channel wants a response even to a notification.
    return message ? { mcp_response: { jsonrpc: '2.0', id: 0, result: {} } } : {};
  }

  async #resultOf(toolUseId: unknown): Promise<Result> {
    return this.#results.get(toolUseId) ?? (await once(this.#events, `result ${toolUseId}`))[0];
  }
}
