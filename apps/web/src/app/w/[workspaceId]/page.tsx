export { SpacesPage as default } from '~/shell/spaces/pages.tsx';
