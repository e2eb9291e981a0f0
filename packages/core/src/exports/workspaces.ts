export {
  agentInput,
  createAgent,
  createAgentInput,
  listAgents,
  removeAgent,
  setDefaultAgent,
  updateAgent,
  updateAgentInput,
} from '../workspaces/agents.ts';
export { enterAsFirstAdmin } from '../workspaces/local-admin.ts';
export { listLostKeys, lostKeysByWorkspace } from '../workspaces/lost-keys.ts';
export {
  addProvider,
  addProviderInput,
  listProviders,
  providerInput,
  removeProvider,
  setDefaultProvider,
  testProvider,
  testProviderInput,
  updateProvider,
  updateProviderInput,
} from '../workspaces/providers.ts';
export { bootstrap, completeSetup, needsSetup, setupInput } from '../workspaces/setup.ts';
export {
  createWorkspace,
  createWorkspaceInput,
  getWorkspace,
  listWorkspaces,
  updateWorkspace,
  updateWorkspaceInput,
} from '../workspaces/workspaces.ts';
