export { VerdictsPage as default } from '~/screens/verdicts/verdicts-page.tsx';
