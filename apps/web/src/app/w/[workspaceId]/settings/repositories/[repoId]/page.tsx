export { RepositoryPage as default } from '~/screens/settings/repository-page.tsx';
