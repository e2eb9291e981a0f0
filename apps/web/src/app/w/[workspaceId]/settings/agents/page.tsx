export { AgentsPage as default } from '~/screens/settings/agents-page.tsx';
