export { WorkspacePage as default } from '~/settings/workspace-page.tsx';
