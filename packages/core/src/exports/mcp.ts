export {
  addMcpServer,
  addMcpServerInput,
  listMcpServers,
  mcpServerInput,
  refreshMcpServer,
  removeMcpServer,
  setMcpTier,
  setMcpTierInput,
  updateMcpServer,
  updateMcpServerInput,
} from '../mcp/servers.ts';
