export { RepositoryPage as default } from '~/settings/repositories/repository-page.tsx';
