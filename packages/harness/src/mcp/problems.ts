import { connectionProblem } from '@detent/core/platform';
import type { McpServer } from '@detent/core/worker';
import { formatTarget, type HostReport, type HostVisit } from '@detent/modes';
import {
  InsufficientScopeError,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
} from '@modelcontextprotocol/client';
import { Failure } from '../failure.ts';
import { maxResponseBytes } from './limited-fetch.ts';
import type { ProgramTransport } from './program-transport.ts';

type Address = McpServer['address'];

const maxNamed = 5;

const notMcp: Record<Address['kind'], string> = {
  http: 'What answers at this address is not an MCP server. Enter its Streamable HTTP address, which often ends in /mcp.',
  stdio: 'The program does not answer as an MCP server does. Check the command and its arguments.',
};

const silent: Record<Address['kind'], string> = {
  http: 'The server did not answer in time. Check that it is running, and try again.',
  stdio: 'The program did not answer in time. Check that its arguments start an MCP server on standard input.',
};

const ended: Record<Address['kind'], string> = {
  http: 'The server closed the connection before it answered. Check its log, and try again.',
  stdio: 'The program ended before it answered. Check the command, its arguments, its variables and its folders.',
};

export const tooLarge = `The server sent a response of more than ${maxResponseBytes / 2 ** 20} MiB, so Detent closed the connection.`;

/** What went wrong with a server, and what an admin can do. `quote` makes the server's own words fit to show. */
export function problemOf(error: unknown, address: Address, quote: (said: string) => string): string {
  if (error instanceof Failure) return error.message;
  if (error instanceof ProtocolError) return `The server refused the request. It said: ${quote(error.message)}`;
  if (error instanceof InsufficientScopeError) return ofStatus(403);
  if (error instanceof SdkHttpError) return ofStatus(error.status);
  if (error instanceof SdkError) {
    if (error.code === SdkErrorCode.RequestTimeout) return silent[address.kind];
    if (error.code === SdkErrorCode.ConnectionClosed || error.code === SdkErrorCode.NotConnected)
      return ended[address.kind];
  }
  if (address.kind === 'stdio') return notMcp.stdio;
  // Node's fetch marks a refused redirect in no other way.
  if (error instanceof Error && /redirect/.test(String(error.cause))) return ofStatus(302);
  return connectionProblem(error) ?? notMcp.http;
}

function ofStatus(status: number): string {
  if (status < 400) return 'The address redirects, and Detent follows no redirect. Enter the final address.';
  if (status === 401)
    return 'The server does not accept Detent’s credentials (HTTP 401). Enter a valid token in its Authorization header.';
  if (status === 403) return 'The server denied access (HTTP 403). Check what the token in its headers may use.';
  if (status === 404)
    return 'The server has nothing at this address (HTTP 404). Check the path, which often ends in /mcp.';
  if (status === 429) return 'The server is limiting requests (HTTP 429). Try again in a few minutes.';
  if (status >= 500 && status !== 501) return `The server is failing (HTTP ${status}). Check its log, and try again.`;
  return notMcp.http;
}

/** Bash, which starts a program, has codes for one that it cannot run. A program that did run may pass such a code on. */
export function problemOfStart({ ending, complaints }: ProgramTransport, command: string): string | undefined {
  if (!complaints.startsWith('bash: ') || !complaints.includes(`: ${command}: `)) return undefined;
  if (ending?.exitCode === 127)
    return `The worker’s machine has no program “${command}”, or the sandbox hides it. Install it there, enter its whole path with the arguments apart, or give it its folder.`;
  if (ending?.exitCode === 126)
    return `The worker may not run “${command}”. Check that it is a program, and its permissions.`;
  return undefined;
}

export function describeLacks({ visits }: HostReport, paths: readonly string[]): string[] {
  const ofHosts = visits.filter(({ outcome }) => outcome !== 'reached').map(describeMiss);
  const ofPaths = paths.map(
    (path) => `It was not given ${path}. If it needs that, an admin can add it to this server’s folders.`,
  );
  return [...ofHosts.slice(0, maxNamed), ...ofPaths.slice(0, maxNamed)];
}

function describeMiss(visit: HostVisit): string {
  const { outcome, by, reason } = visit;
  const wouldListingHelp = outcome === 'unreachable' ? by === 'loopback' : by !== 'rule' && by !== 'no-network';
  return wouldListingHelp
    ? `It was refused ${formatTarget(visit)}. If it needs that host, an admin can add it to this server’s hosts.`
    : reason;
}
