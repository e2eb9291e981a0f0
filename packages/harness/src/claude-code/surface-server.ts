import { surfacePrefix, surfaceServer } from '@detent/modes';
import type { ModelRequest } from '@detent/providers';
import type { Result } from '@detent/transcript';
import type { ControlRequest, McpMessage } from './events.ts';

/** Detent bounds every result. Past this, Claude Code would put one in a file that the model cannot read. */
const unboundedResults = { 'anthropic/maxResultSizeChars': 500_000 };

/**
 * Serves a turn's surface to Claude Code, as an MCP server on its control channel. It runs nothing: the loop answers
 * each call of a reply as it does on any transport, and a request for that call waits for the answer.
 */
export class SurfaceServer {
  readonly #tools: ModelRequest['tools'];
  /** By Claude Code's id of the call. */
  readonly #results = new Map<unknown, { promise: Promise<Result>; resolve(result: Result): void }>();

  constructor(tools: ModelRequest['tools']) {
    this.#tools = tools;
  }

  deliver(toolUseId: string, result: Result): void {
    this.#resultOf(toolUseId).resolve(result);
  }

  async answer({ request: { subtype, tool_name, input, message } }: ControlRequest): Promise<object> {
    if (subtype === 'can_use_tool') {
      return this.#tools.some(({ name }) => surfacePrefix + name === tool_name)
        ? { behavior: 'allow', updatedInput: input }
        : { behavior: 'deny', message: 'This mode has no such tool.' };
    }
    return message ? { mcp_response: { jsonrpc: '2.0', id: message.id ?? 0, result: await this.#serve(message) } } : {};
  }

  async #serve({ method, params }: McpMessage): Promise<object> {
    switch (method) {
      case 'initialize':
        return {
          protocolVersion: params?.protocolVersion,
          capabilities: { tools: {} },
          serverInfo: { name: surfaceServer, version: '1' },
        };
      case 'tools/list':
        return {
          tools: this.#tools.map(({ name, description, jsonSchema }) => ({
            name,
            description,
            inputSchema: jsonSchema,
            _meta: unboundedResults,
          })),
        };
      case 'tools/call': {
        const { status, text } = await this.#resultOf(params?._meta?.['claudecode/toolUseId']).promise;
        return {
          isError: status !== 'ok',
          content: [{ type: 'text', text: text.trim() ? text.toWellFormed() : '(no output)' }],
        };
      }
      default:
        return {};
    }
  }

  #resultOf(toolUseId: unknown): { promise: Promise<Result>; resolve(result: Result): void } {
    const known = this.#results.get(toolUseId);
    if (known) return known;
    let resolve: (result: Result) => void = () => undefined;
    const promise = new Promise<Result>((settle) => {
      resolve = settle;
    });
    this.#results.set(toolUseId, { promise, resolve });
    return { promise, resolve };
  }
}
