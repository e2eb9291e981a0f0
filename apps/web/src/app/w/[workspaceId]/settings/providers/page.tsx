export { ProvidersPage as default } from '~/screens/settings/providers-page.tsx';
