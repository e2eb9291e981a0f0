export { TokensPage as default } from '~/settings/tokens-page.tsx';
