export { ArchivedSpacesPage as default } from '~/shell/spaces/pages.tsx';
