export { McpServersPage as default } from '~/screens/settings/mcp-servers-page.tsx';
