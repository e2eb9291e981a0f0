export { TokensPage as default } from '~/settings/tokens/tokens-page.tsx';
