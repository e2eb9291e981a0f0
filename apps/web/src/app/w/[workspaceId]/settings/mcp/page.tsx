export { McpServersPage as default } from '~/settings/mcp/servers-page.tsx';
