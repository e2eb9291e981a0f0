export { ProvidersPage as default } from '~/settings/providers/providers-page.tsx';
