export { RepositoriesPage as default } from '~/settings/repositories/repositories-page.tsx';
