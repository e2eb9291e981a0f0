export { RepositoriesPage as default } from '~/screens/settings/repositories-page.tsx';
