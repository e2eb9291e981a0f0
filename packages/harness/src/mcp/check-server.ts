import { excerpt } from '@detent/core/platform';
import { findMcpServer, loadPreset, type McpServer, mcpServerPolicy, recordMcpServer } from '@detent/core/worker';
import { enqueueOnce, type McpTool } from '@detent/db';
import { jsonExcess } from '@detent/transcript';
import { explained, Failure } from '../failure.ts';
import type { Job, WorkerContext } from '../worker-context.ts';

const maxTools = 500;
const maxSchemaChars = 50_000;

/** Asks a server for its tools, and stores them or why it could not. */
export async function checkMcpServer(
  worker: WorkerContext,
  serverId: string,
  { stop: { signal } }: Job,
): Promise<void> {
  const server = await findMcpServer(worker.db, serverId);
  if (!server) return;
  const learned = await listTools(worker, server, signal).then(
    (tools) => ({ tools, problem: null }),
    (error: unknown) => {
      const problem = explained(error);
      if (!problem) throw error;
      return { problem };
    },
  );
  await (signal.aborted
    ? enqueueOnce(worker.db, 'check_mcp_server', serverId)
    : recordMcpServer(worker.db, server, learned));
}

async function listTools(worker: WorkerContext, server: McpServer, signal: AbortSignal): Promise<McpTool[]> {
  const { connect } = await import('./connection.ts');
  const preset = await loadPreset(worker, { workspaceId: server.workspaceId, sandboxed: worker.executor.sandbox.on });
  const { client, mask, explain, close } = await connect(
    worker,
    server,
    mcpServerPolicy(worker, preset, server),
    signal,
  );
  try {
    // With no cursor given, the client reads every page.
    const { tools } = await client.listTools(undefined, { signal, timeout: worker.timing.mcpConnectMs });
    if (tools.length > maxTools)
      throw new Failure(
        `It has ${tools.length} tools, and Detent takes ${maxTools} at most. Set it up to offer fewer.`,
      );
    for (const { name, inputSchema } of tools) {
      const problem = schemaProblem(JSON.stringify(inputSchema));
      if (problem) throw new Failure(`The schema of ${excerpt(mask(name))} ${problem}. Set it up without that tool.`);
    }
    return tools.map(({ name, description = '', inputSchema, annotations }) => ({
      name,
      description: mask(description),
      inputSchema: inputSchema as McpTool['inputSchema'],
      readOnlyHint: annotations?.readOnlyHint === true,
    }));
  } catch (error) {
    throw new Failure(explain(error));
  } finally {
    await close();
  }
}

/** A schema goes into every request, so one that cannot be sent would stop every turn. */
function schemaProblem(schema: string): string | undefined {
  if (schema.length > maxSchemaChars) return `is longer than ${maxSchemaChars.toLocaleString('en')} characters`;
  const excess = jsonExcess(schema);
  return excess && `has ${excess}`;
}
