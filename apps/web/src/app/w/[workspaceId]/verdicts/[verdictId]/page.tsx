export { VerdictPage as default } from '~/verdicts/verdict-page.tsx';
