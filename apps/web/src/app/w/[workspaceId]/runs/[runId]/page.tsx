export { RunPage as default } from '~/screens/run/run-page.tsx';
