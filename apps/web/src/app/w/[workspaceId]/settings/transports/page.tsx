export { TransportsPage as default } from '~/screens/settings/transports-page.tsx';
