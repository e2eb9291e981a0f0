export { TokensPage as default } from '~/screens/settings/tokens-page.tsx';
