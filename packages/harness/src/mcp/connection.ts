import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type McpServer, secretsOf } from '@detent/core/worker';
import { masked } from '@detent/executor';
import { inheritedVariables } from '@detent/sandbox';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Failure } from '../failure.ts';
import type { WorkerContext } from '../worker-context.ts';
import { problemOf } from './problems.ts';

const shownErrorChars = 500;
const farewellMs = 1000;

export interface Connection {
  readonly client: Client;
  /** Hides the server's secrets in what it says. */
  mask(text: string): string;
  /** What an error of the client means, in words for an admin. */
  explain(error: unknown): string;
  close(): Promise<void>;
}

/** A program runs on the worker's host, outside the sandbox, with a home of its own and none of Detent's variables. */
export async function connect(worker: WorkerContext, server: McpServer, signal: AbortSignal): Promise<Connection> {
  const { address } = server;
  const secrets = secretsOf(worker, server);
  // A header's scheme, such as Bearer, is no secret, and its token may be quoted without it.
  const hidden = Object.values(secrets).flatMap((value) => value.split(' ').filter((part) => part.length >= 8));
  const mask = (text: string): string => masked(hidden)(text, true);
  const quote = (said: string): string => mask(said).replaceAll('\0', '').slice(0, shownErrorChars).toWellFormed();
  const explain = (error: unknown): string => problemOf(error, address, quote);
  const home = join(worker.config.checkoutsDir, 'mcp', server.id);
  if (address.kind === 'stdio') await mkdir(home, { recursive: true });
  const transport =
    address.kind === 'http'
      ? new StreamableHTTPClientTransport(new URL(address.url), {
          requestInit: { headers: secrets, redirect: 'error' },
        })
      : new StdioClientTransport({
          command: address.command,
          args: [...address.args],
          cwd: home,
          env: { ...inheritedVariables(process.env), HOME: home, ...secrets },
          stderr: 'pipe',
        });
  let complaints = '';
  if ('stderr' in transport) {
    transport.stderr?.on('data', (chunk: Buffer) => {
      complaints = (complaints + chunk.toString()).slice(-20 * shownErrorChars);
    });
  }

  const client = new Client({ name: 'detent', version: '1' });
  async function close(): Promise<void> {
    // A server keeps a session, and whatever it started for it, until it is told that it has ended.
    if ('terminateSession' in transport) {
      await Promise.race([
        transport.terminateSession().catch(() => undefined),
        sleep(farewellMs, undefined, { ref: false }),
      ]);
    }
    await client.close();
  }
  try {
    await client.connect(transport, { signal, timeout: worker.timing.mcpConnectMs });
    if (client.getServerVersion()?.name === 'detent') {
      throw new Failure('It is a Detent, whose MCP server acts for a person. No agent may use it.');
    }
    return { client, mask, explain, close };
  } catch (error) {
    void close().catch(() => undefined);
    const said = quote(mask(complaints).trim().slice(-shownErrorChars));
    throw new Failure(`${explain(error)}${said && ` It printed: ${said}`}`);
  }
}
