import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolder } from '@detent/testkit';
import type { Api } from './api.ts';
import { eventually, type Team } from './team.ts';

type Input<Name extends 'add' | 'setTier'> = Parameters<Api['mcpServer'][Name]['mutate']>[0];

export const notesServer = join(import.meta.dirname, 'notes-server.js');

/** Adds an MCP server, and waits until a worker has asked it for its tools. */
export async function addServer({ api, workspaceId }: Team, fields: Omit<Input<'add'>, 'workspaceId'>) {
  const { id } = await api.mcpServer.add.mutate({ workspaceId, ...fields });
  const get = async () => (await api.mcpServer.list.query({ workspaceId })).items.find((server) => server.id === id);
  await eventually(async () => (await get())?.checkedAt);
  return {
    id,
    get,
    mark: (tool: string, tier: Input<'setTier'>['tier']) =>
      api.mcpServer.setTier.mutate({ mcpServerId: id, tool, tier }),
  };
}

export async function addNotes(team: Team, secrets?: Record<string, string>) {
  const path = await scratchFolder();
  const folders = [{ path, access: 'write' as const }];
  const callLog = join(path, 'calls');
  const address = { kind: 'stdio' as const, command: process.execPath, args: [notesServer, callLog] };
  return {
    ...(await addServer(team, { name: 'notes', address, folders, secrets })),
    isRunning: () => execFileSync('ps', ['-eww', '-o', 'args'], { encoding: 'utf8' }).includes(callLog),
    /** The tools that really ran. */
    calls: async () => (await readFile(callLog, { encoding: 'utf8', flag: 'a+' })).split('\n').filter(Boolean),
  };
}
