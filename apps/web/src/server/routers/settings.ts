import * as core from '@detent/core';
import { permitted, router } from '../trpc.ts';

export const provider = router({
  list: permitted('read', core.workspacePageInput).query(({ ctx, input }) => core.listProviders(ctx, input)),
  add: permitted('manageSettings', core.addProviderInput).mutation(({ ctx, input }) => core.addProvider(ctx, input)),
  test: permitted('manageSettings', core.testProviderInput).mutation(({ ctx, input }) => core.testProvider(ctx, input)),
  update: permitted('manageSettings', core.updateProviderInput).mutation(({ ctx, input }) =>
    core.updateProvider(ctx, input),
  ),
  setDefault: permitted('manageSettings', core.providerInput).mutation(({ ctx, input }) =>
    core.setDefaultProvider(ctx, input),
  ),
  remove: permitted('manageSettings', core.providerInput).mutation(({ ctx, input }) => core.removeProvider(ctx, input)),
});

export const agent = router({
  list: permitted('read', core.workspacePageInput).query(({ ctx, input }) => core.listAgents(ctx, input)),
  create: permitted('manageSettings', core.createAgentInput).mutation(({ ctx, input }) => core.createAgent(ctx, input)),
  update: permitted('manageSettings', core.updateAgentInput).mutation(({ ctx, input }) => core.updateAgent(ctx, input)),
  setDefault: permitted('manageSettings', core.agentInput).mutation(({ ctx, input }) =>
    core.setDefaultAgent(ctx, input),
  ),
  remove: permitted('manageSettings', core.agentInput).mutation(({ ctx, input }) => core.removeAgent(ctx, input)),
});

export const repo = router({
  list: permitted('read', core.workspacePageInput).query(({ ctx, input }) => core.listRepos(ctx, input)),
  get: permitted('read', core.repoInput).query(({ ctx, input }) => core.getRepo(ctx, input)),
  branches: permitted('editSpace', core.repoInput).query(({ ctx, input }) => core.listBranches(ctx, input)),
  add: permitted('manageSettings', core.addRepoInput).mutation(({ ctx, input }) => core.addRepo(ctx, input)),
  update: permitted('manageSettings', core.updateRepoInput).mutation(({ ctx, input }) => core.updateRepo(ctx, input)),
  remove: permitted('manageSettings', core.repoInput).mutation(({ ctx, input }) => core.removeRepo(ctx, input)),
});

export const secret = router({
  list: permitted('manageSettings', core.listSecretsInput).query(({ ctx, input }) => core.listSecrets(ctx, input)),
  set: permitted('manageSettings', core.setSecretInput).mutation(({ ctx, input }) => core.setSecret(ctx, input)),
  remove: permitted('manageSettings', core.secretInput).mutation(({ ctx, input }) => core.removeSecret(ctx, input)),
});

export const trial = router({
  latest: permitted('manageSettings', core.repoInput).query(({ ctx, input }) => core.latestTrial(ctx, input)),
  start: permitted('manageSettings', core.repoInput).mutation(({ ctx, input }) => core.startTrial(ctx, input)),
  stop: permitted('manageSettings', core.repoInput).mutation(({ ctx, input }) => core.stopTrial(ctx, input)),
});

export const rule = router({
  list: permitted('read', core.listRulesInput).query(({ ctx, input }) => core.listRules(ctx, input)),
  effects: permitted('read', core.situationInput).query(({ ctx, input }) => core.describeGuardrails(ctx, input)),
  /** It changes nothing, but a command can be longer than an address. */
  probe: permitted('read', core.probeInput).mutation(({ ctx, input }) => core.probeCall(ctx, input)),
  add: permitted('setAutonomy', core.addRuleInput).mutation(({ ctx, input }) => core.addRule(ctx, input)),
  remove: permitted('setAutonomy', core.ruleInput).mutation(({ ctx, input }) => core.removeRule(ctx, input)),
});

const oneMcpServer = permitted('manageSettings', core.mcpServerInput);

export const mcpServer = router({
  list: permitted('manageSettings', core.workspacePageInput).query(({ ctx, input }) => core.listMcpServers(ctx, input)),
  add: permitted('manageSettings', core.addMcpServerInput).mutation(({ ctx, input }) => core.addMcpServer(ctx, input)),
  update: permitted('manageSettings', core.updateMcpServerInput).mutation(({ ctx, input }) =>
    core.updateMcpServer(ctx, input),
  ),
  setTier: permitted('manageSettings', core.setMcpTierInput).mutation(({ ctx, input }) => core.setMcpTier(ctx, input)),
  refresh: oneMcpServer.mutation(({ ctx, input }) => core.refreshMcpServer(ctx, input)),
  remove: oneMcpServer.mutation(({ ctx, input }) => core.removeMcpServer(ctx, input)),
});
