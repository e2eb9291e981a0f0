export { WorkspacePage as default } from '~/screens/settings/workspace-page.tsx';
