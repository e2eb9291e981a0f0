export { VerdictPage as default } from '~/screens/verdicts/verdict-page.tsx';
