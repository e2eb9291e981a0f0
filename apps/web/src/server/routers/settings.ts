import * as mcp from '@detent/core/mcp';
import { workspacePageInput } from '@detent/core/platform';
import * as repos from '@detent/core/repos';
import * as spaces from '@detent/core/spaces';
import * as workspaces from '@detent/core/workspaces';
import { permitted, router } from '../trpc.ts';

export const provider = router({
  list: permitted('read', workspacePageInput).query(({ ctx, input }) => workspaces.listProviders(ctx, input)),
  add: permitted('manageSettings', workspaces.addProviderInput).mutation(({ ctx, input }) =>
    workspaces.addProvider(ctx, input),
  ),
  test: permitted('manageSettings', workspaces.testProviderInput).mutation(({ ctx, input }) =>
    workspaces.testProvider(ctx, input),
  ),
  update: permitted('manageSettings', workspaces.updateProviderInput).mutation(({ ctx, input }) =>
    workspaces.updateProvider(ctx, input),
  ),
  setDefault: permitted('manageSettings', workspaces.providerInput).mutation(({ ctx, input }) =>
    workspaces.setDefaultProvider(ctx, input),
  ),
  remove: permitted('manageSettings', workspaces.providerInput).mutation(({ ctx, input }) =>
    workspaces.removeProvider(ctx, input),
  ),
});

export const agent = router({
  list: permitted('read', workspacePageInput).query(({ ctx, input }) => workspaces.listAgents(ctx, input)),
  create: permitted('manageSettings', workspaces.createAgentInput).mutation(({ ctx, input }) =>
    workspaces.createAgent(ctx, input),
  ),
  update: permitted('manageSettings', workspaces.updateAgentInput).mutation(({ ctx, input }) =>
    workspaces.updateAgent(ctx, input),
  ),
  setDefault: permitted('manageSettings', workspaces.agentInput).mutation(({ ctx, input }) =>
    workspaces.setDefaultAgent(ctx, input),
  ),
  remove: permitted('manageSettings', workspaces.agentInput).mutation(({ ctx, input }) =>
    workspaces.removeAgent(ctx, input),
  ),
});

export const repo = router({
  list: permitted('read', workspacePageInput).query(({ ctx, input }) => repos.listRepos(ctx, input)),
  get: permitted('read', repos.repoInput).query(({ ctx, input }) => repos.getRepo(ctx, input)),
  branches: permitted('editSpace', repos.repoInput).query(({ ctx, input }) => repos.listBranches(ctx, input)),
  add: permitted('manageSettings', repos.addRepoInput).mutation(({ ctx, input }) => repos.addRepo(ctx, input)),
  update: permitted('manageSettings', repos.updateRepoInput).mutation(({ ctx, input }) => repos.updateRepo(ctx, input)),
  remove: permitted('manageSettings', repos.repoInput).mutation(({ ctx, input }) => repos.removeRepo(ctx, input)),
});

export const secret = router({
  list: permitted('manageSettings', repos.listSecretsInput).query(({ ctx, input }) => repos.listSecrets(ctx, input)),
  set: permitted('manageSettings', repos.setSecretInput).mutation(({ ctx, input }) => repos.setSecret(ctx, input)),
  update: permitted('manageSettings', repos.updateSecretInput).mutation(({ ctx, input }) =>
    repos.updateSecret(ctx, input),
  ),
  remove: permitted('manageSettings', repos.secretInput).mutation(({ ctx, input }) => repos.removeSecret(ctx, input)),
});

export const trial = router({
  latest: permitted('manageSettings', repos.repoInput).query(({ ctx, input }) => repos.latestTrial(ctx, input)),
  start: permitted('manageSettings', repos.repoInput).mutation(({ ctx, input }) => repos.startTrial(ctx, input)),
  stop: permitted('manageSettings', repos.repoInput).mutation(({ ctx, input }) => repos.stopTrial(ctx, input)),
});

export const rule = router({
  list: permitted('read', spaces.listRulesInput).query(({ ctx, input }) => spaces.listRules(ctx, input)),
  effects: permitted('read', spaces.situationInput).query(({ ctx, input }) => spaces.describeGuardrails(ctx, input)),
  /** It changes nothing, but a command can be longer than an address. */
  probe: permitted('read', spaces.probeInput).mutation(({ ctx, input }) => spaces.probeCall(ctx, input)),
  add: permitted('setAutonomy', spaces.addRuleInput).mutation(({ ctx, input }) => spaces.addRule(ctx, input)),
  remove: permitted('setAutonomy', spaces.ruleInput).mutation(({ ctx, input }) => spaces.removeRule(ctx, input)),
});

const oneMcpServer = permitted('manageSettings', mcp.mcpServerInput);

export const mcpServer = router({
  list: permitted('manageSettings', workspacePageInput).query(({ ctx, input }) => mcp.listMcpServers(ctx, input)),
  add: permitted('manageSettings', mcp.addMcpServerInput).mutation(({ ctx, input }) => mcp.addMcpServer(ctx, input)),
  update: permitted('manageSettings', mcp.updateMcpServerInput).mutation(({ ctx, input }) =>
    mcp.updateMcpServer(ctx, input),
  ),
  setTier: permitted('manageSettings', mcp.setMcpTierInput).mutation(({ ctx, input }) => mcp.setMcpTier(ctx, input)),
  refresh: oneMcpServer.mutation(({ ctx, input }) => mcp.refreshMcpServer(ctx, input)),
  remove: oneMcpServer.mutation(({ ctx, input }) => mcp.removeMcpServer(ctx, input)),
});
