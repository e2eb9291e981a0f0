import { join } from 'node:path';
import type { FakeGitHub, ScriptedModel } from '../../packages/testkit/src/index.ts';
import { type Api, apiOf, type Server, signIn } from '../../tests/support/api.ts';
import { root } from '../build/checkout.js';
import { until } from './wait.ts';

/** Made-up values, by what they are. */
export type Secrets = Record<string, string>;

interface Ground {
  readonly server: Server;
  readonly api: Api;
  readonly workspaceId: string;
  readonly repoIds: readonly string[];
  readonly model: ScriptedModel;
  readonly github: FakeGitHub;
  readonly witnessUrl: string;
  madeUp(): string;
}

/** Gives Detent each kind of secret that the workload does not need by itself, and some that will be refused. */
export async function plant(ground: Ground): Promise<Secrets> {
  const { server, api, workspaceId, model, github, witnessUrl, madeUp } = ground;
  const [variable, file, mcp, hook] = [madeUp(), madeUp(), madeUp(), madeUp()];
  const [password, wrongPassword, wrongKey] = [madeUp(), madeUp(), madeUp()];

  for (const repoId of ground.repoIds) {
    await api.secret.set.mutate({ repoId, kind: 'variable', name: 'DEPLOY_KEY', value: variable });
    await api.secret.set.mutate({ repoId, kind: 'file', name: 'deploy.key', value: file });
  }
  const { token: ownToken } = github.addAccount('ada');
  await api.github.setOwnToken.mutate({ workspaceId, token: ownToken });
  await api.workspace.update.mutate({ workspaceId, allowedHosts: [new URL(witnessUrl).host] });
  await api.webhook.set.mutate({ workspaceId, url: `${witnessUrl}/${hook}` });
  await api.webhook.test.mutate({ workspaceId });

  const args = [join(root, 'tests/support/notes-server.js'), 'calls'];
  const address = { kind: 'stdio', command: process.execPath, args } as const;
  await api.mcpServer.add.mutate({ workspaceId, name: 'notes', address, secrets: { NOTES_KEY: mcp } });

  const email = 'member@example.com';
  const { token: invitation } = await api.member.invite.mutate({ workspaceId, email, role: 'member' });
  await apiOf(server).member.accept.mutate({ token: invitation, name: 'Member', password });
  const { token } = await api.token.create.mutate({ workspaceId, name: 'script' });

  // The provider's refusal quotes the key.
  const provider = { workspaceId, kind: 'anthropic', model: 'scripted', baseUrl: model.url, apiKey: wrongKey } as const;
  await Promise.allSettled([api.provider.test.mutate(provider), signIn(server, { email, password: wrongPassword })]);
  await until(
    'the MCP server’s tools',
    async () => (await api.mcpServer.list.query({ workspaceId })).items[0]?.checkedAt,
  );

  return {
    'repository’s secret variable': variable,
    'repository’s secret file': file,
    'person’s GitHub token': ownToken,
    'inbox webhook address': hook,
    'MCP secret': mcp,
    invitation,
    'member’s password': password,
    'API token': token,
    'wrong provider key': wrongKey,
    'wrong password': wrongPassword,
  };
}
