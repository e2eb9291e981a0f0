export { VerdictsPage as default } from '~/verdicts/verdicts-page.tsx';
