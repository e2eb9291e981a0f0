export { AgentsPage as default } from '~/settings/agents-page.tsx';
